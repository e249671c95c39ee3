import { useMemo } from "preact/hooks";
import { useDraft, useGame, useQuery } from "../../game/game";
import { useHideSecrets } from "../../game/hide-secrets";
import { identityOf } from "../../game/sheet-edits";

import type { Measure, ViewReachable } from "../../net/protocol";
import { type PreviewQuery, usePreview } from "../measures/preview";
import type { Plan } from "./lay-out";
import type { Mark, Mover } from "./marks";

type Picked = { chosen?: string; mover?: Mover; from?: string };

/** Where a mover can go. Inside `area` an officer gives the order himself, and that may take no ship. */
function useReach(mover?: Mover, area?: string): ViewReachable[] | undefined {
  const { view } = useGame();
  const basis = [view.empire, view.sides, view.politics];
  const units = mover?.kind === "units" && mover.units.length > 0 ? mover.units : undefined;
  const anywhere = useQuery(
    mover?.kind === "force"
      ? { kind: "force_reach", area: mover.area, force: mover.force }
      : mover?.kind === "fleet"
        ? { kind: "fleet_reach" }
        : units && { kind: "unit_reach", units, overland: false },
    basis,
  );
  const within = useQuery(units && area ? { kind: "unit_reach", units, area, overland: false } : undefined, basis);
  const places = useMemo(
    () =>
      anywhere.value?.boxes.map((place) => (area && within.value?.boxes.find(({ box }) => box === place.box)) || place),
    [anywhere.value, within.value, area],
  );
  return anywhere.current && (!area || within.current) ? places : undefined;
}

export type MapSelection = ReturnType<typeof useMapSelection>;

/** What has been picked up on the map, where it can go, and the place last tapped. `only` admits one side's forces. */
export function useMapSelection(marks: Mark[], only?: string) {
  const { view, past } = useGame();
  const { hidden } = useHideSecrets();
  const [picked, setPicked] = useDraft<Picked>(`map ${only} ${hidden} ${past ? "past" : view.calendar.window_id}`, {});
  const mayMove = (mover?: Mover): mover is Mover => {
    if (!mover || past || view.outcome) return false;
    if (mover.kind !== "force") return !only;
    return view.sides.some(
      (side) =>
        side.area === mover.area && side.planned.forces.some(({ id }) => identityOf(side, id) === mover.identity),
    );
  };
  const { chosen } = picked;
  const mover = mayMove(picked.mover) ? picked.mover : undefined;
  const from = mover && picked.from;

  const units = mover?.kind === "units" ? mover.units : [];
  const offered = view.actions.find(
    ({ kind, choices }) =>
      kind === "order_march" && units.length > 0 && units.every((unit) => choices?.units.includes(unit)),
  );
  const command = offered?.suggestion.kind === "order_march" ? offered.suggestion : undefined;
  const reach = useReach(mover, command?.area);
  const to = mover && chosen !== from ? chosen : undefined;

  const march = { units, to: to ?? "", overland: false, outside: false };
  const order = command && offered?.choices?.boxes.includes(march.to) ? { ...command, march } : undefined;
  const measure: Measure | undefined =
    !to || mover?.kind === "force"
      ? undefined
      : mover?.kind === "fleet"
        ? { kind: "move_fleet", to }
        : { kind: "march", ...march };
  const query: PreviewQuery | undefined = order
    ? { kind: "preview_order", area: order.area, march }
    : measure && { kind: "preview", measures: [measure] };
  const preview = usePreview(query);
  const leg = reach?.find(({ box }) => box === to);

  const moversAt = (box?: string) => {
    const found = marks
      .filter((mark) => mark.box === box)
      .map((mark) => mark.mover)
      .filter(mayMove);
    return [...new Map(found.map((each) => [JSON.stringify(each), each])).values()];
  };
  const pickUp = (next: Mover | undefined, box = from) => setPicked({ chosen: box, from: box, mover: next });
  const tap = (box: string | undefined, mark?: Mark) => {
    if (!box) return setPicked({});
    if (mover && box !== from) return setPicked({ ...picked, chosen: box });
    pickUp(mayMove(mark?.mover) ? mark.mover : moversAt(box)[0], box);
  };

  const routes =
    leg?.route && from
      ? [[from, ...leg.route]]
      : preview.current
        ? preview.value?.journeys.map(({ boxes }) => boxes)
        : [];
  const plan: Plan = {
    chosen,
    from,
    routes,
    links: Boolean(mover),
    reach: reach?.filter(({ days, this_month }) => days > 0 && this_month),
  };
  return {
    ...{ chosen, mover, from, to, reach, leg, order, measure, preview, plan, moversAt, pickUp, tap },
    change: (next: Mover) => setPicked({ ...picked, mover: next }),
    putDown: () => setPicked({ chosen }),
  };
}
