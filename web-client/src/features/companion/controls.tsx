import type { ComponentChildren } from "preact";
import type { OfKind, Party, TableEntry } from "../../net/protocol";
import { optionsFrom, Radios, Select } from "../../ui/choices";
import type { Control } from "../../ui/fields";
import { NumberField } from "../../ui/number-field";
import type { NumberLimits } from "../../ui/read-number";
import { parties } from "./context";
import type { Offer } from "./offers";

export type FieldsProps<Kind extends TableEntry["kind"]> = {
  entry: OfKind<TableEntry, Kind>;
  edit(change: Partial<OfKind<TableEntry, Kind>>): void;
  offer: Offer;
};

/** A number that can be set without the keyboard. */
export function Stepper(props: Control<number> & NumberLimits) {
  const { label, value, onChange, min = 0 } = props;
  return (
    <div class="stepper" data-repeats>
      <NumberField {...props} />
      <button
        type="button"
        aria-label={`${label}: less`}
        disabled={value <= min}
        onClick={() => onChange(Math.max(min, value - 1))}
      >
        −
      </button>
      <button type="button" aria-label={`${label}: more`} onClick={() => onChange(value + 1)}>
        +
      </button>
    </div>
  );
}

const mostButtons = 6;

/** One of the offer's other pieces. */
export function OtherPiece({ offer, ...control }: Control<number> & { offer: Offer }) {
  const options = offer.madeIn.pieces
    .filter(({ piece }) => offer.others.includes(piece.id))
    .map(({ piece, strength }) => ({ value: piece.id, label: `${piece.name} (${strength})` }));
  if (options.length > mostButtons) return <Select {...control} options={options} />;
  return (
    <div class="stacked">
      <Radios {...control} options={options} />
    </div>
  );
}

export const EitherSide = (control: Control<Party>) => <Radios {...control} options={optionsFrom(parties)} />;

export const SideOrNeither = (control: Control<Party | undefined>) => (
  <Radios {...control} options={[{ value: undefined, label: "Neither" }, ...optionsFrom(parties)]} />
);

export const MoreOptions = ({ summary, children }: { summary: string; children: ComponentChildren }) => (
  <details>
    <summary>{summary}</summary>
    {children}
  </details>
);
