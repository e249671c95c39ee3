import { useState } from "preact/hooks";
import { OpeningForm } from "../set-up/opening-form";
import { useEditor } from "./context";
import { Faults } from "./faults";

const prefix = "opening.";

export function Opening() {
  const { scenario, faults, set } = useEditor();
  const [text, setText] = useState("");
  const own = faults
    .filter(({ path }) => path.startsWith(prefix))
    .map(({ path, problem }) => ({ path: path.slice(prefix.length), problem }));
  return (
    <>
      <p class="quiet">Whatever is not set here is as at the start of the game, or as the dice have it.</p>
      <Faults path={["opening"]} except={own.map(({ path }) => path)} />
      <OpeningForm
        scenario={scenario}
        value={scenario.opening}
        faults={own}
        pasted={{ text, setText }}
        onChange={(opening) => set(["opening"], opening)}
      />
    </>
  );
}
