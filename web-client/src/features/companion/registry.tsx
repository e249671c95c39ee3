import type { ComponentType } from "preact";
import type { TableEntry } from "../../net/protocol";
import { type FieldsProps, OtherPiece } from "./controls";
import { AmendFields } from "./fields-amending";
import { ConcludeFields, CornerFields, FightFields, FireFields, LoseFields } from "./fields-fighting";
import { MoveFields, SailFields } from "./fields-moving";
import { BoatFields, GroundFields, GunsFields, MusterFields, TrainFields } from "./fields-setting-up";

type Kind = TableEntry["kind"];

const fields: { [Each in Kind]: ComponentType<FieldsProps<Each>> | undefined } = {
  muster: MusterFields,
  muster_guns: GunsFields,
  set_ground: GroundFields,
  add_train: TrainFields,
  add_boat: BoatFields,
  amend: AmendFields,
  move: MoveFields,
  sail: SailFields,
  fire: FireFields,
  fight: FightFields,
  lose: LoseFields,
  conclude: ConcludeFields,
  corner: CornerFields,
  attach: ({ entry, edit, offer }) =>
    entry.to === undefined ? null : (
      <OtherPiece label="With" offer={offer} value={entry.to} onChange={(to) => edit({ to })} />
    ),
  join: ({ entry, edit, offer }) => (
    <OtherPiece label="Band to join" offer={offer} value={entry.to} onChange={(to) => edit({ to })} />
  ),
  resupply: ({ entry, edit, offer }) => (
    <OtherPiece label="From" offer={offer} value={entry.from} onChange={(from) => edit({ from })} />
  ),
  remove: undefined,
  clear_jam: undefined,
  react: undefined,
  roll_current: undefined,
  end_turn: undefined,
};

export const fieldsOf = (kind: Kind) => fields[kind] as ComponentType<FieldsProps<Kind>> | undefined;
