import { useState } from "preact/hooks";
import { Select } from "../../ui/choices";
import { inWords } from "../../ui/format";
import { NumberField } from "../../ui/number-field";
import { detached, joined, ownBody } from "./orders";
import type { Commanding } from "./use-commanding";

export function Regroup({ commanding, body }: { commanding: Commanding; body: number }) {
  const { sheet, choose } = commanding;
  const { markers, match, party = "imperial" } = sheet.sight;
  const ranks = ownBody(sheet, body)?.ranks ?? [];
  const [typed, setTyped] = useState<number[]>();
  const parting = typed ?? ranks.map((figures) => Math.floor(figures / 2));
  const others = markers.filter(({ id, boats }) => id !== body && !boats && ownBody(sheet, id));
  const detach = (event: Event) => {
    event.preventDefault();
    if (sheet.worked) sheet.change(detached(sheet, body, parting));
    setTyped(undefined);
  };
  const join = (other: number) => {
    sheet.change(joined(sheet, body, other));
    setTyped(undefined);
    choose(other < body ? body - 1 : body);
  };
  return (
    <details>
      <summary>Divide it, or join another to it</summary>
      <form onSubmit={detach}>
        {match[party].troops.map(
          (troops, index) =>
            Boolean(ranks[index]) && (
              <NumberField
                key={index}
                label={`${inWords(troops.name)} to detach, of ${ranks[index]}`}
                max={ranks[index]}
                value={parting[index] ?? 0}
                onChange={(figures) => setTyped(parting.map((each, at) => (at === index ? figures : each)))}
              />
            ),
        )}
        <button type="submit">Make them a new body</button>
      </form>
      {others.length > 0 && (
        <Select
          optional
          label="Join to it"
          value={undefined}
          options={others.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={join}
        />
      )}
    </details>
  );
}
