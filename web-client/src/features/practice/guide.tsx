import { useEffect } from "preact/hooks";
import { useGame } from "../../game/game";
import type { PageName } from "../../game/page-names";
import { lazy } from "../../ui/lazy";
import { seatToken } from "../../ui/seat-token";
import { setPreference, usePreference } from "../../ui/use-preference";
import { FirstVisit } from "./practice";

const GuideNote = lazy(() => import("./guide-note").then((part) => part.GuideNote));

const keyFor = (campaign: string) => `guide ${campaign}`;
const thisMonth = "this month";

export const startGuide = (campaign: string) => setPreference(keyFor(campaign), thisMonth);

/** A note at the head of each page that takes a newcomer through one month. */
export function Guide({ page }: { page: PageName }) {
  const { id, view } = useGame();
  const { month } = view.calendar;
  const [guided, setGuided] = usePreference(keyFor(id));
  useEffect(() => {
    if (guided === thisMonth) setGuided(month);
  });
  if (!guided) return null;
  const over = (guided !== thisMonth && guided < month) || Boolean(view.outcome);
  return <GuideNote page={page} over={over} onStop={() => setGuided(undefined)} />;
}

export function GuideOffer() {
  const { id, view, lastRead } = useGame();
  const [guided] = usePreference(keyFor(id));
  if (guided || lastRead > 0 || view.outcome || !view.members.some(({ seat }) => seat === view.me)) return null;
  return <FirstVisit here={seatToken.of(id) ? () => startGuide(id) : undefined} />;
}
