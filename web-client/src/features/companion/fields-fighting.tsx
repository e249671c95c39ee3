import { useState } from "preact/hooks";
import type { Victor } from "../../net/protocol";
import { optionsFrom, Radios } from "../../ui/choices";
import { Check, type Control } from "../../ui/fields";
import { OptionalNumberField } from "../../ui/number-field";
import { type FieldsProps, MoreOptions, OtherPiece, SideOrNeither, Stepper } from "./controls";
import { actorOf, type Offer } from "./offers";

const isForTroops = (offer: Offer) => actorOf(offer)?.body.kind === "troops";

const tapeMarks = [3, 6, 9, 12, 18, 24];

function Range({ value, onChange }: Omit<Control<number>, "label">) {
  // A new key clears what was typed, even when the mark is the range that the field last held.
  const [marksTapped, setMarksTapped] = useState(0);
  const choose = (range: number) => {
    onChange(range);
    setMarksTapped(marksTapped + 1);
  };
  return (
    <>
      <Stepper key={marksTapped} inches label="Range in inches" value={value} onChange={onChange} />
      <div class="tape">
        {tapeMarks.map((range) => (
          <button key={range} type="button" aria-pressed={range === value} onClick={() => choose(range)}>
            {range}″
          </button>
        ))}
      </div>
    </>
  );
}

export const FireFields = ({ entry, edit, offer }: FieldsProps<"fire">) => (
  <>
    <OtherPiece label="Target" offer={offer} value={entry.target} onChange={(target) => edit({ target })} />
    <Range value={entry.range} onChange={(range) => edit({ range })} />
    {entry.burst === undefined ? (
      <Check label="Rapid fire" value={entry.rapid} onChange={(rapid) => edit({ rapid })} />
    ) : (
      <Stepper label="Rounds in the burst" min={1} value={entry.burst} onChange={(burst) => edit({ burst })} />
    )}
    {entry.rapid && (
      <Check
        label="It will fight this target this turn"
        value={entry.will_melee}
        onChange={(will_melee) => edit({ will_melee })}
      />
    )}
    {isForTroops(offer) && (
      <MoreOptions summary="Only some figures fire">
        <OptionalNumberField
          label="Figures firing"
          hint="Leave it empty for all that can."
          value={entry.firers}
          onChange={(firers) => edit({ firers })}
        />
      </MoreOptions>
    )}
    {actorOf(offer)?.party === "imperial" && (
      <MoreOptions summary="Support fire">
        <Check
          label="The target has charged another unit this turn"
          value={entry.in_support}
          onChange={(in_support) => edit({ in_support })}
        />
      </MoreOptions>
    )}
  </>
);

export const FightFields = ({ entry, edit, offer }: FieldsProps<"fight">) => (
  <>
    <OtherPiece label="Against" offer={offer} value={entry.against} onChange={(against) => edit({ against })} />
    <SideOrNeither
      label="Taken in the flank or rear"
      value={entry.flanked}
      onChange={(flanked) => edit({ flanked, contacted: undefined })}
    />
    {entry.flanked && (
      <OptionalNumberField
        label="Figures contacted"
        hint="Leave it empty for the end of a line."
        value={entry.contacted}
        onChange={(contacted) => edit({ contacted })}
      />
    )}
    <MoreOptions summary="Ground, leader and front rank">
      <SideOrNeither
        label="Charging with the advantage of ground"
        value={entry.better_ground}
        onChange={(better_ground) => edit({ better_ground })}
      />
      <Check
        label="The natives’ supreme leader is near and in sight"
        value={entry.leader_in_sight}
        onChange={(leader_in_sight) => edit({ leader_in_sight })}
      />
      <OptionalNumberField
        label="Figures in the Imperial front rank"
        hint="Leave it empty to go by its formation."
        value={entry.front_rank}
        onChange={(front_rank) => edit({ front_rank })}
      />
    </MoreOptions>
  </>
);

export const LoseFields = ({ entry, edit, offer }: FieldsProps<"lose">) => (
  <>
    <p class="quiet">For losses that your own rules have worked out.</p>
    <Stepper label="Figures fallen" value={entry.fallen} onChange={(fallen) => edit({ fallen })} />
    {isForTroops(offer) && (
      <>
        <Stepper label="Figures routed" value={entry.routed} onChange={(routed) => edit({ routed })} />
        <Stepper label="Figures captured" value={entry.captured} onChange={(captured) => edit({ captured })} />
      </>
    )}
    <Stepper label="Casualties in men" value={entry.men} onChange={(men) => edit({ men })} />
  </>
);

export const verdicts: Record<Victor, string> = {
  imperial: "Imperial victory",
  native: "Native victory",
  draw: "Draw",
};

export const ConcludeFields = ({ entry, edit }: FieldsProps<"conclude">) => (
  <>
    <Radios
      label="Result"
      options={optionsFrom(verdicts)}
      value={entry.victor}
      onChange={(victor) => edit({ victor })}
    />
    <Check label="The loser surrenders" value={entry.surrender} onChange={(surrender) => edit({ surrender })} />
  </>
);

export const CornerFields = ({ entry, edit }: FieldsProps<"corner">) => (
  <Stepper
    inches
    label="Inches to the nearest enemy"
    value={entry.distance}
    onChange={(distance) => edit({ distance })}
  />
);
