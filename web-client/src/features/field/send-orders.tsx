import { parties } from "../../game/fights";
import { tactics } from "../../game/plans";
import type { Party, ViewField } from "../../net/protocol";
import { Button, Refused } from "../../ui/form";
import { listed } from "../../ui/format";
import { When } from "../clock/time";
import { Offered } from "./army-orders";
import { type Sheet, same } from "./use-sheet";
import { enemyOf } from "./words";

type Props = { field: ViewField; sheet: Sheet };

function Send({ field: { my_orders, sight }, sheet }: Props) {
  const givingUp = my_orders?.withdraw || my_orders?.surrender;
  const first = sheet.edited ? "Send the orders" : "Accept the staff’s orders";
  const owed = !my_orders || sheet.offer?.awaited;
  const label = givingUp ? "Fight on instead" : owed ? first : sheet.edited && "Send the new orders";
  return (
    <div class="row">
      {label && <Button key={sight.round} primary label={label} onPress={() => sheet.send()} />}
      {givingUp && owed && (
        <Button
          label={my_orders.surrender ? "Agree to surrender" : "Agree to break off"}
          onPress={() => sheet.send({ withdraw: my_orders.withdraw, surrender: my_orders.surrender })}
        />
      )}
      {sheet.edited && (
        <button type="button" class="link" onClick={sheet.undo}>
          Undo all
        </button>
      )}
    </div>
  );
}

/** Who has still to write, and the one button that ends this side's round. */
export function SendOrders({ field, sheet }: Props) {
  const { my_orders, orders_in, live, live_asked, sight } = field;
  const ours = sight.party;
  const { tactic } = sheet.orders.plan ?? {};
  const advised = tactic === sheet.staff.plan?.tactic && tactic !== sight.own?.plan.tactic && tactic;
  const army = (party: Party) => (party === ours ? "a colleague" : `the ${sight.match[party].name}`);
  const awaited = parties.filter((party) => !orders_in.includes(party));
  const givingUp = my_orders?.surrender ? "a surrender" : my_orders?.withdraw && "the army to break off";
  const sent = givingUp ? `Your side has ordered ${givingUp}.` : !sheet.offer?.awaited && "Your orders are in.";
  return (
    <>
      {sheet.offer && !field.left_to_officers && <Send {...{ field, sheet }} />}
      <Refused message={sheet.refusal} />
      {sheet.offer?.awaited && advised && sight.round > 0 && (
        <p>
          Your staff would change the plan to “{tactics[advised]}”.{" "}
          <button type="button" class="link" onClick={() => sheet.change({ ...sheet.orders, plan: undefined })}>
            Keep mine
          </button>
        </p>
      )}
      <p role="status">
        {field.left_to_officers ? "Your officers have the battle. " : my_orders && sent && `${sent} `}
        {!sheet.offer?.awaited && awaited.length > 0 && `Waiting for ${listed(awaited.map(army))}.`}
      </p>
      {field.left_to_officers && <Offered kind="leave_to_officers" />}
      {ours && !live && same(live_asked, [enemyOf(ours)]) && (
        <div class="row">
          <p>The enemy’s commander would fight live, with orders every turn.</p>
          <Offered kind="fight_live" label="Agree to fight live" />
        </div>
      )}
    </>
  );
}

export function Deadline({ field: { deadline, live, rounds_left } }: { field: ViewField }) {
  return (
    <small>
      {!live && rounds_left === 1 && <strong>These are the last orders: the battle then runs to its end. </strong>}
      {deadline && (
        <>
          Orders close <When at={deadline} />. A silent side follows its plan.
        </>
      )}
    </small>
  );
}
