import type { ComponentType } from "preact";
import type { Cover, Formation, GunKind, Mount, OfKind, TableEntry } from "../../net/protocol";
import { optionsFrom, Radios } from "../../ui/choices";
import { Check, type Control, TextField } from "../../ui/fields";
import { type FieldsProps, Stepper } from "./controls";

type Amendment = OfKind<TableEntry, "amend">;
type Particulars = Required<Omit<Amendment, "kind" | "piece">>;

function oneOf<Value extends string>(labels: Record<Value, string>) {
  return (control: Control<Value>) => <Radios {...control} options={optionsFrom(labels)} />;
}

const particulars: { [Name in keyof Particulars]: [string, ComponentType<Control<Particulars[Name]>>] } = {
  gun: ["Type of gun", oneOf<GunKind>({ field: "Field", screw: "Screw", machine: "Machine" })],
  cover: ["Cover", oneOf<Cover>({ open: "Open", improvised: "Improvised", prepared: "Prepared" })],
  formation: [
    "Formation",
    oneOf<Formation>({ column: "Column", line: "Line", square: "Square", skirmish: "Skirmish" }),
  ],
  mount: ["Riding", oneOf<Mount>({ horse: "Horses", camel: "Camels", foot: "On foot" })],
  officer: ["Has its officer or leader", Check],
  in_building: ["In a building", Check],
  firearms: ["Has firearms", Check],
  lancers: ["Lancers", Check],
  fierce: ["Fierce in melee", Check],
  limbered: ["Limbered or dismantled", Check],
  taken: ["Taken by the enemy", Check],
  gunners: ["Gunners", Stepper],
  handlers: ["Handlers", Stepper],
  detailed: ["Soldiers detailed to lead it", Stepper],
  crew: ["Stands of crew", Stepper],
  ammunition: ["Ammunition", Stepper],
  name: ["Name", TextField],
};

const names = Object.keys(particulars) as (keyof Particulars)[];

function Particular<Name extends keyof Particulars>(props: { name: Name } & Omit<Control<Particulars[Name]>, "label">) {
  const [label, Input] = particulars[props.name];
  return <Input label={label} value={props.value} onChange={props.onChange} />;
}

export const AmendFields = ({ entry, edit }: FieldsProps<"amend">) => (
  <>
    {names.map((name) => {
      const held = entry[name];
      if (held === undefined) return null;
      return <Particular key={name} name={name} value={held} onChange={(value) => edit({ [name]: value })} />;
    })}
  </>
);

/** Sending the rest too would undo whatever the other phone has done to the piece meanwhile. */
export const changesOnly = (amended: Amendment, was: Amendment): Amendment => ({
  kind: "amend",
  piece: amended.piece,
  ...Object.fromEntries(names.filter((name) => amended[name] !== was[name]).map((name) => [name, amended[name]])),
});
