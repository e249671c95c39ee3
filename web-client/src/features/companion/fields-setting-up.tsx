import type { Hull, Load, Walls } from "../../net/protocol";
import { optionsFrom, Radios, Select } from "../../ui/choices";
import { Check } from "../../ui/fields";
import { inWords } from "../../ui/format";
import { OptionalNumberField } from "../../ui/number-field";
import { useCompanion } from "./context";
import { EitherSide, type FieldsProps, MoreOptions, SideOrNeither, Stepper } from "./controls";

const walls = optionsFrom<Walls>({ none: "None", city: "City", small_fort: "Small fort", large_fort: "Large fort" });
const loads = optionsFrom<Load>({ small_arms: "Small arms", artillery: "Artillery", machine_gun: "Machine gun" });
const hulls = optionsFrom<Hull>({ steamer: "Steamer", dhow: "Dhow", barge: "Barge" });

const named = (items: { id: string; name: string }[]) =>
  items.map(({ id, name }) => ({ value: id, label: inWords(name) }));

export function MusterFields({ entry, edit, offer }: FieldsProps<"muster">) {
  const { arms } = useCompanion().scenario;
  return (
    <>
      <Select
        label="People"
        options={named(offer.peoples)}
        value={entry.people}
        onChange={(people) => edit({ people })}
      />
      <Radios label="Arm" options={named(arms)} value={entry.arm} onChange={(arm) => edit({ arm })} />
      <Stepper label="Figures" min={1} value={entry.figures} onChange={(figures) => edit({ figures })} />
    </>
  );
}

export const GunsFields = ({ entry, edit }: FieldsProps<"muster_guns">) => (
  <>
    <OptionalNumberField
      label="Guns"
      hint="Leave it empty for as many as the troops are allowed."
      value={entry.guns}
      onChange={(guns) => edit({ guns })}
    />
    <p class="quiet">For a machine gun or a screw gun, tap the gun on the roster afterwards and amend it.</p>
  </>
);

export const GroundFields = ({ entry, edit }: FieldsProps<"set_ground">) => (
  <>
    <div class="checks">
      <Check label="Rough terrain" value={entry.rough} onChange={(rough) => edit({ rough })} />
      <Check label="A river" value={entry.river} onChange={(river) => edit({ river })} />
    </div>
    <Radios
      label="Walls"
      options={walls}
      value={entry.walls}
      onChange={(chosen) => edit({ walls: chosen, garrison: chosen === "none" ? undefined : entry.garrison })}
    />
    {entry.walls !== "none" && (
      <SideOrNeither label="Held by" value={entry.garrison} onChange={(garrison) => edit({ garrison })} />
    )}
    <MoreOptions summary="Outposts">
      <Stepper
        label="Outposts built in the area"
        value={entry.outposts_built}
        onChange={(outposts_built) => edit({ outposts_built })}
      />
      <Stepper label="Boxes in the area" min={1} value={entry.boxes} onChange={(boxes) => edit({ boxes })} />
    </MoreOptions>
  </>
);

export const TrainFields = ({ entry, edit }: FieldsProps<"add_train">) => (
  <>
    <EitherSide label="Side" value={entry.party} onChange={(party) => edit({ party })} />
    <Radios label="Ammunition carried" options={loads} value={entry.load} onChange={(load) => edit({ load })} />
    <Stepper label="Animals" min={1} value={entry.animals} onChange={(animals) => edit({ animals })} />
    <Check label="They draw a wagon" value={entry.wagon} onChange={(wagon) => edit({ wagon })} />
  </>
);

export const BoatFields = ({ entry, edit }: FieldsProps<"add_boat">) => (
  <>
    <EitherSide label="Side" value={entry.party} onChange={(party) => edit({ party })} />
    <Radios label="Boat" options={hulls} value={entry.hull} onChange={(hull) => edit({ hull })} />
    <Check label="With a naval party" value={entry.naval_party} onChange={(naval_party) => edit({ naval_party })} />
  </>
);
