import type { ComponentType } from "preact";
import { Loading } from "./layout";
import { useLoad } from "./use-load";

/** A component whose code is fetched when it is first drawn: `lazy(() => import("./page").then(({ Page }) => Page))`. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  const fetchOnce = async () => {
    Loaded ??= await load().catch(() => {
      throw new Error("This part of the page could not be fetched. Check your connection, and reload.");
    });
  };
  return function Lazy(props: Props) {
    const { refusal } = useLoad(fetchOnce, []);
    return Loaded ? <Loaded {...props} /> : <Loading what="the page" refusal={refusal} />;
  };
}
