import type { Measure, OfKind, ViewChoices } from "../../net/protocol";

export type FieldsProps<Value> = { measure: Value; choices: ViewChoices; onChange(measure: Value): void };

export type MeasureProps<Kind extends Measure["kind"]> = FieldsProps<OfKind<Measure, Kind>>;
