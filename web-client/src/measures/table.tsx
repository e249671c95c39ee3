import type { ComponentType } from "preact";
import type { Measure } from "../protocol";
import { MarchFields } from "./march";
import type { FieldsProps, MeasureProps } from "./measure";
import { Spy } from "./question";
import { AreaMeasure, Disband, GrantSpies, MoveFleet, Raise, Resolution } from "./simple";

/** A kind without fields is moved as it was offered. */
const table: { [Kind in Measure["kind"]]?: ComponentType<MeasureProps<Kind>> } = {
  resolution: Resolution,
  march: MarchFields,
  move_fleet: MoveFleet,
  raise: Raise,
  disband: Disband,
  bribe: AreaMeasure,
  force_issue: AreaMeasure,
  drop_issue: AreaMeasure,
  spy: Spy,
  grant_spies: GrantSpies,
};

export function MeasureFields(props: FieldsProps<Measure>) {
  const Fields = table[props.measure.kind] as ComponentType<FieldsProps<Measure>> | undefined;
  return Fields ? <Fields {...props} /> : null;
}
