import type { ComponentType } from "preact";
import type { Measure } from "../../net/protocol";
import { BuildFort, BuildOutposts, BuildRailway } from "./building";
import { MarchFields } from "./march";
import type { FieldsProps, MeasureProps } from "./measure";
import { Spy } from "./question";
import { AreaMeasure, GrantSpies, MoveFleet, Raise, Resolution, Succession, SumMeasure, UnitsMeasure } from "./simple";

/** A kind without fields is moved as it was offered. */
const registry: { [Kind in Measure["kind"]]?: ComponentType<MeasureProps<Kind>> } = {
  resolution: Resolution,
  march: MarchFields,
  move_fleet: MoveFleet,
  raise: Raise,
  disband: UnitsMeasure,
  detach: UnitsMeasure,
  build_fort: BuildFort,
  build_outposts: BuildOutposts,
  build_railway: BuildRailway,
  borrow: SumMeasure,
  repay: SumMeasure,
  no_confidence: Succession,
  resign: Succession,
  ransom: AreaMeasure,
  bribe: AreaMeasure,
  force_issue: AreaMeasure,
  drop_issue: AreaMeasure,
  spy: Spy,
  grant_spies: GrantSpies,
};

export function MeasureFields(props: FieldsProps<Measure>) {
  const Fields = registry[props.measure.kind] as ComponentType<FieldsProps<Measure>> | undefined;
  return Fields ? <Fields {...props} /> : null;
}
