import { useState } from "preact/hooks";
import { breakOffs, tactics } from "../../game/plans";
import type { ViewField } from "../../net/protocol";
import { optionsOf, Select } from "../../ui/choices";
import { Button, Refused } from "../../ui/form";
import { useAttempt } from "../../ui/use-attempt";
import { useFieldSeat, useOffer } from "./context";
import { replanned } from "./orders";
import { PlanChoice } from "./plan-choice";
import { scopeOf } from "./use-commanding";
import type { Sheet } from "./use-sheet";

type Props = { field: ViewField; sheet: Sheet };

export function ArmyPlan({ sheet }: { sheet: Sheet }) {
  const { connection, battle } = useFieldSeat();
  const [open, setOpen] = useState(sheet.sight.round === 0);
  const plan = sheet.orders.plan ?? sheet.sight.own?.plan;
  if (!plan || !sheet.offer) return null;
  return (
    <div class="collapsible">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        Plan: {tactics[plan.tactic].toLowerCase()}. Break off: {breakOffs[plan.break_off].toLowerCase()}.
      </button>
      {open && (
        <PlanChoice {...{ connection, battle, plan }} onChange={(next) => sheet.change(replanned(sheet, next))} />
      )}
    </div>
  );
}

/** A button for what the server offers, in the server's words. */
export function Offered({
  kind,
  confirm,
  label,
}: {
  kind: "fight_live" | "leave_to_officers";
  confirm?: string;
  label?: string;
}) {
  const { connection } = useFieldSeat();
  const offer = useOffer(kind);
  if (!offer) return null;
  return <Button label={label ?? offer.label} confirm={confirm} onPress={() => connection.send(offer.suggestion)} />;
}

function Division({ field, sheet }: Props) {
  const { connection, player, me } = useFieldSeat();
  const offer = useOffer("divide_bodies");
  const attempt = useAttempt();
  if (!offer) return null;
  const bodies = sheet.sight.markers.filter(({ id }) => scopeOf(sheet, id)?.tasks.length);
  const seats = [{ value: undefined, label: "Any of us" }, ...optionsOf(field.commanders, player)];
  const give = (body: number, seat?: string) => {
    // The round waits only for those who hold a body, so he who first gives one away keeps the rest.
    const held = field.holders.length > 0 ? field.holders : bodies.map(({ id }) => ({ body: id, seat: me }));
    const holders = [...held.filter((each) => each.body !== body), ...(seat ? [{ body, seat }] : [])];
    attempt.run(() => connection.send({ ...offer.suggestion, holders }));
  };
  return (
    <details>
      <summary>{offer.label}</summary>
      {bodies.map(({ id, name }) => (
        <Select
          key={id}
          label={name}
          options={seats}
          value={field.holders.find(({ body }) => body === id)?.seat}
          onChange={(seat) => give(id, seat)}
        />
      ))}
      <Refused message={attempt.refusal} />
    </details>
  );
}

export function ArmyOrders(props: Props) {
  const { field, sheet } = props;
  const { round } = sheet.sight;
  const givingUp = field.my_orders?.surrender ? "surrender" : field.my_orders?.withdraw && "break off";
  if (!field.sight.party) return null;
  return (
    <section class="item" aria-label="The whole army">
      <h3>The whole army</h3>
      <div class="row">
        <Offered kind="fight_live" />
        {!field.left_to_officers && (
          <Offered
            kind="leave_to_officers"
            confirm="Your officers will give the orders, and no round will wait for you."
          />
        )}
        {sheet.offer && round > 0 && (
          <>
            <Button
              label="Break off"
              subject={round}
              confirm="You give up the field, to save the men who can get away. Even an early retreat leaves stragglers."
              onPress={() => sheet.send({ withdraw: true })}
            />
            <Button
              label="Surrender"
              subject={round}
              confirm="The whole army lays down its arms, and is taken prisoner."
              onPress={() => sheet.send({ surrender: true })}
            />
          </>
        )}
      </div>
      {givingUp && <p>The army will {givingUp} when the round is fought.</p>}
      <Division {...props} />
    </section>
  );
}
