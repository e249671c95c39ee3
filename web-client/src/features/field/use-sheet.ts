import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useDraftIn } from "../../game/game";
import type { FieldOrders, FieldRoute, FieldSight, ViewField } from "../../net/protocol";
import { messageOf } from "../../ui/use-attempt";
import { useFieldSeat, useOffer } from "./context";

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export const silence: FieldOrders = { deployment: [], bodies: [], withdraw: false, surrender: false };

/** What the side has sent. If a colleague sent it, this commander's own bodies still have only the staff's `advice`. */
function standingOf(sent: FieldOrders | undefined, advice: FieldOrders | undefined, isMine: (body: number) => boolean) {
  if (!sent) return undefined;
  const bodies = advice ? [...sent.bodies.filter(({ body }) => !isMine(body)), ...advice.bodies] : sent.bodies;
  return { ...sent, bodies, withdraw: false, surrender: false };
}

type Preview = { round: number; orders: FieldOrders; routes: FieldRoute[]; sight?: FieldSight };

/**
 * This round's orders as they stand on the screen: the staff's, or those sent, until the commander changes any. The
 * server tries each change at once, and one that it refuses is taken back, so what is drawn can always be sent.
 */
export function useSheet(field: ViewField | undefined) {
  const { connection, drafts, battle, me } = useFieldSeat();
  const round = field?.sight.round ?? 0;
  const offer = useOffer("battle_orders");
  const staff = offer?.suggestion.orders ?? silence;
  const isMine = (body: number) => (field?.holders.find((held) => held.body === body)?.seat ?? me) === me;
  const sent = standingOf(field?.my_orders, offer?.awaited ? staff : undefined, isMine) ?? staff;
  const [draft, write, discard] = useDraftIn<FieldOrders | undefined>(drafts, `field ${battle} ${round}`, undefined);
  const orders = draft ?? sent;
  const [preview, setPreview] = useState<Preview>();
  const [refusal, setRefusal] = useState<string>();
  const accepted = useRef<FieldOrders>();
  const keep = (next: FieldOrders | undefined) => write(same(next, sent) ? undefined : next);

  useLayoutEffect(() => {
    accepted.current = undefined;
    setRefusal(undefined);
  }, [round]);
  useLayoutEffect(() => {
    if (!field?.sight.party || field.sight.finish) return;
    let wanted = true;
    connection.ask({ kind: "battle_route", battle, orders }).then(
      (answer) => {
        if (!wanted) return;
        accepted.current = orders;
        setPreview({ ...answer, round, orders });
      },
      (failure) => {
        if (!wanted || !draft) return;
        setRefusal(messageOf(failure));
        keep(accepted.current);
      },
    );
    return () => {
      wanted = false;
    };
  }, [round, JSON.stringify(orders)]);

  if (!field) return undefined;
  const shown = preview?.round === round ? preview : undefined;
  return {
    orders,
    staff,
    refusal,
    offer,
    edited: draft !== undefined,
    /** The field as these orders' deployment leaves it. */
    sight: shown?.sight ?? field.sight,
    routes: shown?.routes ?? [],
    worked: same(shown?.orders, orders),
    change(next: FieldOrders) {
      setRefusal(undefined);
      keep(next);
    },
    undo() {
      setRefusal(undefined);
      write(undefined);
    },
    isMine,
    send(last: Partial<FieldOrders> = {}) {
      const bodies = orders.bodies.filter(({ body }) => isMine(body));
      return connection
        .send({ kind: "battle_orders", battle, round, orders: { ...orders, bodies, ...last } })
        .then(discard);
    },
  };
}

export type Sheet = NonNullable<ReturnType<typeof useSheet>>;
