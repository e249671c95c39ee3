import { useDraft, useGame, useQuery } from "../../game/game";
import { withBanners } from "../../game/names";
import { identityOf } from "../../game/sheet-edits";

import type { Force, NativeOrder, ViewNativeSide } from "../../net/protocol";
import { Button, Form, Refused } from "../../ui/form";
import { counted } from "../../ui/format";
import { Tag } from "../../ui/layout";
import { Destination } from "../measures/march";
import { StrengthFields } from "./strength";

export function ForceSummary({ force }: { force: Force }) {
  const { names } = useGame();
  return (
    <>
      <header>
        <h3>
          {withBanners(`Force ${force.id}`, [force])} at {names.box(force.box)}
        </h3>
        {force.inside && <Tag>Inside the walls</Tag>}
        {force.beaten && <Tag tone="urgent">Beaten</Tag>}
      </header>
      <p>
        {names.strength(force.strength)}
        {force.captured_guns > 0 && `; ${counted(force.captured_guns, "captured gun")}`}
        {force.marched > 0 && `; ${counted(force.marched, "day")} on the march this month`}
      </p>
    </>
  );
}

type Props = { side: ViewNativeSide; force: Force; add(order: NativeOrder): Promise<void> };

export function ForceOrders({ side, force, add }: Props) {
  const { id } = force;
  const reach = useQuery({ kind: "force_reach", area: side.area, force: id });
  const draft = `force ${side.area} ${identityOf(side, id)}  ${useGame().view.calendar.window_id}`;
  const [to, setTo] = useDraft<string | undefined>(`${draft} to`, undefined);
  const [splitting, setSplitting] = useDraft(`${draft} splitting`, false);
  const [strength, setStrength, discardSplit] = useDraft<Record<string, number>>(`${draft} split`, {});
  const neighbours = side.planned.forces.filter((other) => other.id !== id && other.box === force.box);
  const march = async () => {
    if (to) await add({ kind: "march", force: id, to });
    setTo(undefined);
  };
  const split = async () => {
    await add({ kind: "split", force: id, strength });
    discardSplit();
    setSplitting(false);
  };
  return (
    <article class="item" aria-label={`Force ${id}`}>
      <ForceSummary force={force} />
      <Refused message={reach.refusal} />
      {reach.value?.boxes.length !== 0 && (
        <Form submit="March" onSubmit={march}>
          <Destination label="March to" reach={reach.value} value={to} onChange={setTo} />
        </Form>
      )}
      <div class="row">
        {reach.value?.may_occupy && <Button label="Occupy" onPress={() => add({ kind: "occupy", force: id })} />}
        {neighbours.map(({ id: into }) => (
          <Button
            key={into}
            label={`Merge into force ${into}`}
            onPress={() => add({ kind: "merge", force: id, into })}
          />
        ))}
        <button type="button" aria-expanded={splitting} onClick={() => setSplitting(!splitting)}>
          Split…
        </button>
      </div>
      {splitting && (
        <Form submit="Split them off" onSubmit={split}>
          <StrengthFields
            label="Men for the new force"
            whole={force.strength}
            value={strength}
            onChange={setStrength}
          />
        </Form>
      )}
    </article>
  );
}
