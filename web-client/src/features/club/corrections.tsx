import type { ComponentChildren, ComponentType } from "preact";
import type { ActionProps } from "../../game/action";
import { Collapsible } from "../../game/collapsible";
import { useDraft, useGame } from "../../game/game";
import type { Correction } from "../../net/protocol";
import { optionsFrom, optionsOf, Radios, Select } from "../../ui/choices";
import { Check, TextArea } from "../../ui/fields";
import { Form } from "../../ui/form";
import { NumberField, OptionalNumberField } from "../../ui/number-field";
import { useWords } from "../../ui/words";
import { reasonLabel } from "./petition-forms";

type Kind = Correction["kind"];

const kinds: Record<Kind, { label: string; form: ComponentType }> = {
  money: { label: "The Treasury", form: Money },
  set_unit: { label: "A unit’s strength or place", form: SetUnit },
  add_unit: { label: "Add a unit", form: AddUnit },
  remove_unit: { label: "Remove a unit", form: RemoveUnit },
  set_area: { label: "An area’s level or independence", form: SetArea },
  set_tracks: { label: "The tracks of an area in arms", form: SetTracks },
  set_points: { label: "A member’s points", form: SetPoints },
};

export function Correct({ action }: ActionProps<"correct">) {
  const [kind, setKind] = useDraft<Kind>("correcting", action.suggestion.correction.kind);
  const Fields = kinds[kind].form;
  const options = optionsOf(Object.keys(kinds) as Kind[], (each) => kinds[each].label);
  return (
    <Collapsible action={action}>
      <Select label="What to correct" options={options} value={kind} onChange={setKind} />
      <Fields />
    </Collapsible>
  );
}

/** `correction` is missing only while a required field is empty. */
function CorrectionForm({ correction, children }: { correction?: Correction; children: ComponentChildren }) {
  const { connection, view } = useGame();
  const [reason, setReason, discard] = useDraft("correction's reason", "");
  const send = async () => correction && connection.send({ kind: "correct", correction, reason }).then(discard);
  return (
    <Form
      submit="Make the correction"
      subject={correction}
      confirm="It takes effect at once, and stays in the log with your reason. One that would end the campaign goes to the club as a petition instead."
      receipt={view.affairs.petition?.request.kind === "correct" ? "See the petition above." : "Corrected."}
      onSubmit={send}
    >
      {children}
      <TextArea label={reasonLabel} value={reason} onChange={setReason} />
    </Form>
  );
}

function Money() {
  const words = useWords();
  const [way, setWay] = useDraft<"add" | "take">("correct way", "add");
  const [sum, setSum] = useDraft<number | undefined>("correct sum", undefined);
  const ways = optionsFrom({ add: "Add money", take: "Take money away" });
  return (
    <CorrectionForm correction={sum ? { kind: "money", sum: way === "add" ? sum : -sum } : undefined}>
      <Radios label="In this month’s account" options={ways} value={way} onChange={setWay} />
      <OptionalNumberField required label={`Sum (${words.currency})`} min={1} value={sum} onChange={setSum} />
    </CorrectionForm>
  );
}

/** Each of these gives what has been chosen, and the field that chooses it. */
function useUnit() {
  const { view, names } = useGame();
  const [id, setId] = useDraft<number | undefined>("correct unit", undefined);
  const { units } = view.empire;
  const options = units.map((unit) => ({
    value: unit.id,
    label: names.unit(unit.id),
    group: names.position(unit.position),
  }));
  const field = <Select label="Unit" options={options} value={id} onChange={setId} />;
  return [units.find((unit) => unit.id === id), field] as const;
}

function useArea(inArms: boolean) {
  const { view, names } = useGame();
  const [id, setId] = useDraft<string | undefined>("correct area", undefined);
  const areas = view.politics.filter(({ rising }) => Boolean(rising) === inArms);
  const options = areas.map(({ area }) => ({ value: area, label: names.area(area) }));
  const field = <Select label="Area" options={options} value={id} onChange={setId} />;
  return [areas.find(({ area }) => area === id), field] as const;
}

function useBoxOptions() {
  const { scenario, names } = useGame();
  return scenario.map.boxes.map(({ id }) => names.boxOption(id));
}

function SetUnit() {
  const [unit, unitField] = useUnit();
  const [figures, setFigures] = useDraft<number | undefined>(`correct figures ${unit?.id}`, undefined);
  const [box, setBox] = useDraft<string | undefined>(`correct box ${unit?.id}`, undefined);
  const boxes = [{ value: undefined, label: "Leave it where it is" }, ...useBoxOptions()];
  const hint = unit && `It has ${unit.figures}. Leave this empty to keep them.`;
  return (
    <CorrectionForm correction={unit && { kind: "set_unit", unit: unit.id, figures, box }}>
      {unitField}
      <OptionalNumberField label="Figures" min={1} hint={hint} value={figures} onChange={setFigures} />
      <Select<string | undefined> label="Move it to" options={boxes} value={box} onChange={setBox} />
    </CorrectionForm>
  );
}

function AddUnit() {
  const { scenario, names } = useGame();
  const [troop, setTroop] = useDraft<string | undefined>("correct troop", undefined);
  const [box, setBox] = useDraft<string | undefined>("correct box", undefined);
  const troops = [...scenario.troops, ...scenario.vessels].map(({ id }) => id);
  return (
    <CorrectionForm correction={troop && box ? { kind: "add_unit", troop, box } : undefined}>
      <Select label="Troops" options={optionsOf(troops, names.troop)} value={troop} onChange={setTroop} />
      <Select label="At" options={useBoxOptions()} value={box} onChange={setBox} />
    </CorrectionForm>
  );
}

function RemoveUnit() {
  const [unit, unitField] = useUnit();
  return <CorrectionForm correction={unit && { kind: "remove_unit", unit: unit.id }}>{unitField}</CorrectionForm>;
}

function SetArea() {
  const [now, areaField] = useArea(false);
  const [level, setLevel] = useDraft(`correct level ${now?.area}`, now?.level ?? 0);
  const [independent, setIndependent] = useDraft(`correct standing ${now?.area}`, now?.independent ?? false);
  return (
    <CorrectionForm correction={now && { kind: "set_area", area: now.area, level, independent }}>
      {areaField}
      <NumberField label="Level" value={level} onChange={setLevel} />
      <Check label="It is independent" value={independent} onChange={setIndependent} />
    </CorrectionForm>
  );
}

function SetTracks() {
  const [now, areaField] = useArea(true);
  const [independence, setIndependence] = useDraft(`correct independence ${now?.area}`, now?.rising?.independence ?? 0);
  const [domination, setDomination] = useDraft(`correct domination ${now?.area}`, now?.rising?.domination ?? 0);
  return (
    <CorrectionForm correction={now && { kind: "set_tracks", area: now.area, independence, domination }}>
      {areaField}
      <NumberField label="Independence" value={independence} onChange={setIndependence} />
      <NumberField label="Domination" value={domination} onChange={setDomination} />
    </CorrectionForm>
  );
}

function SetPoints() {
  const members = useGame().view.members.filter(({ stand_in }) => !stand_in);
  const [seat, setSeat] = useDraft<string | undefined>("correct seat", undefined);
  const member = members.find((each) => each.seat === seat);
  const [points, setPoints] = useDraft(`correct points ${seat}`, member?.points ?? 0);
  const options = members.map((each) => ({ value: each.seat, label: each.name }));
  return (
    <CorrectionForm correction={member && { kind: "set_points", seat: member.seat, points }}>
      <Select label="Member" options={options} value={seat} onChange={setSeat} />
      <NumberField label="Points" value={points} onChange={setPoints} />
    </CorrectionForm>
  );
}
