import { useMemo, useState } from "preact/hooks";
import type { Scenario } from "../../net/protocol";
import { Field } from "../../ui/fields";
import { Button, Refused } from "../../ui/form";
import { counted, listed } from "../../ui/format";
import { Lines, TableScroller } from "../../ui/layout";
import { groupBy } from "../../ui/lists";
import { placeName, troopName } from "./lexicon";
import { type Corrections, type Line, limits, type PastedUnit, readUnits } from "./read-units";

/** The text is the caller's, so that it outlives a panel that is folded away. */
export type Pasted = { text: string; setText(text: string): void };

type Props = Pasted & { scenario: Scenario; onAccept(units: PastedUnit[]): void };

/** Takes an order of battle from a spreadsheet, and shows how it was read before it is accepted. */
export function PasteUnits({ scenario, text, setText, onAccept }: Props) {
  const [corrections, setCorrections] = useState<Corrections>(new Map());
  const reading = useMemo(
    () => (text.trim() ? readUnits(text, scenario, corrections) : undefined),
    [text, scenario, corrections],
  );
  const { lines = [], notes = [], problem, units } = reading ?? {};
  const faulty = lines.filter(({ faults }) => faults.length > 0);
  const open = async (input: HTMLInputElement) => {
    // Enough to be over the limit, whatever the characters, without reading the whole of a huge file.
    const start = input.files?.[0]?.slice(0, 4 * limits.characters + 4);
    if (start) setText(await start.text());
    input.value = "";
  };
  const clear = () => {
    setText("");
    setCorrections(new Map());
  };
  const accept = async (accepted: PastedUnit[]) => {
    onAccept(accepted);
    clear();
  };
  return (
    <div class="paste">
      <Field
        label="Paste from a spreadsheet"
        hint="A header of Troops and Place, and if you like Name, Count and Figures."
      >
        {(id) => (
          <textarea
            id={id}
            rows={5}
            wrap="off"
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
      </Field>
      <Field label="Or open a CSV file">
        {(id) => <input id={id} type="file" accept=".csv,.tsv,.txt" onChange={(event) => open(event.currentTarget)} />}
      </Field>
      <Refused message={problem} />
      {faulty.length > 0 && (
        <Faults lines={faulty} correct={(cell, id) => setCorrections(new Map([...corrections, [cell, id]]))} />
      )}
      {lines.length > 0 && <AsRead scenario={scenario} lines={lines} />}
      {notes.length > 0 && <Lines lines={notes} />}
      {reading && (
        <div class="row">
          {units && <Button primary label={`Accept ${counted(units.length, "unit")}`} onPress={() => accept(units)} />}
          {corrections.size > 0 && (
            <button type="button" onClick={() => setCorrections(new Map([...corrections].slice(0, -1)))}>
              Undo my last choice
            </button>
          )}
          <button type="button" onClick={clear}>
            Discard the paste
          </button>
        </div>
      )}
    </div>
  );
}

/** One slip is often copied down a column, so it is named once, with all its rows. */
function Faults({ lines, correct }: { lines: Line[]; correct(cell: string, id: string): void }) {
  const all = lines.flatMap(({ row, faults }) => faults.map((fault) => ({ row, ...fault })));
  return (
    <ul class="plain" aria-label="Cells to mend">
      {groupBy(all, ({ problem }) => problem).map(([problem, alike]) => (
        <li key={problem} class="item">
          <span class="problem">
            {alike.length > 1 ? "Rows" : "Row"} {listed(alike.map(({ row }) => `${row}`))}: {problem}
          </span>
          <div class="row">
            {alike[0]?.choices?.map(({ id, label }) => (
              <button key={id} type="button" onClick={() => correct(alike[0]?.cell ?? "", id)}>
                It means {label}
              </button>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

function AsRead({ scenario, lines }: { scenario: Scenario; lines: Line[] }) {
  const [kind, place] = useMemo(() => [troopName(scenario), placeName(scenario)] as const, [scenario]);
  return (
    <TableScroller label="How it was read">
      <table>
        <caption>How it was read</caption>
        <thead>
          <tr>
            <th scope="col">Row</th>
            <th scope="col">Units</th>
            <th scope="col">Place</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ row, count, unit: { troop, box, name, figures }, faults }) => (
            <tr key={row} class={faults.length > 0 ? "problem" : undefined}>
              <th scope="row">{row}</th>
              <td>
                {name && <strong>{name} </strong>}
                {count !== 1 && `${count} × `}
                {troop ? kind(troop) : "?"}
                {figures && `, ${counted(figures, "figure")}`}
              </td>
              <td>{box ? place(box) : "?"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </TableScroller>
  );
}
