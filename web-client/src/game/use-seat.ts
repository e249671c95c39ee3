import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Connection, connecting, type Hello } from "../net/connection";
import { deviceStore } from "../ui/storage";
import { Drafts } from "./drafts";
import type { Game } from "./game";
import { isPublicEntry, useHideSecrets, withoutSecrets } from "./hide-secrets";
import { namesIn } from "./names";

const markOf = (campaign: string, seat: string) => `read ${campaign} ${seat}`;

export const markAsRead = ({ id, view, entries }: Game) =>
  deviceStore.set(markOf(id, view.me), `${entries.at(-1)?.number ?? 0}`);

/** Opens a seat for as long as the component is shown. It has a `game` once the view and the scenario have come. */
export function useSeat(hello: Hello) {
  const id = hello.campaign;
  const [state, setState] = useState(connecting);
  const [connection] = useState(() => new Connection(hello, setState));
  useLayoutEffect(() => () => connection.close(), [connection]);
  const { hidden } = useHideSecrets();

  const { view: whole, scenario, entries: all, denied } = state;
  const me = whole?.me ?? "";
  const drafts = useMemo(() => new Drafts(`drafts ${id} ${me}`), [id, me]);
  const lastRead = useMemo(() => Number(deviceStore.get(markOf(id, me)) ?? 0), [id, me]);
  const view = useMemo(() => (whole && hidden ? withoutSecrets(whole) : whole), [whole, hidden]);
  const entries = useMemo(() => (hidden ? all.filter(isPublicEntry) : all), [all, hidden]);
  const game = useMemo((): Game | undefined => {
    // A one-off battle's id opens a view with no calendar.
    if (!view?.calendar || !scenario || denied) return undefined;
    return { id, connection, view, scenario, entries, names: namesIn(scenario, view), drafts, lastRead };
  }, [id, connection, view, scenario, entries, drafts, lastRead, denied]);
  return { state, game };
}
