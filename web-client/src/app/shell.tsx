import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FreshResults, ResultBanner, useFreshResults } from "../features/battles/despatches";
import { AwayBanner } from "../features/club/away";
import { CampaignNotices } from "../features/notices/campaign-notices";
import { Guide } from "../features/practice/guide";
import { AtTheDoor } from "../features/seats/at-the-door";
import { awaitedIn } from "../game/action";
import { useGame } from "../game/game";
import { HideSecretsButton, SecretsHiddenNote } from "../game/hide-secrets";
import { OfflineBanner } from "../game/offline-banner";
import { pageNames } from "../game/page-names";
import type { SeatState } from "../net/connection";
import { inWords } from "../ui/format";
import { Masthead } from "../ui/layout";
import { lazy } from "../ui/lazy";
import { useWords } from "../ui/words";
import { Menu } from "./menu";
import { pages } from "./pages";

const BriefingPage = lazy(() => import("../features/briefing/page").then((part) => part.BriefingPage));
const CompanionPage = lazy(() => import("../features/companion/page").then((part) => part.CompanionPage));
const FieldPage = lazy(() => import("../features/field/page").then((part) => part.FieldPage));

/** The pages of one battle, which have no place in the menu. */
const battlePages = new Map<string | undefined, ComponentType>([
  ["briefing", BriefingPage],
  ["table", CompanionPage],
  ["field", FieldPage],
]);

/** Takes the keyboard, and a screen reader, to each page as it is turned to. */
function useFocusOnNavigation(page: string | undefined) {
  const main = useRef<HTMLElement>(null);
  const last = useRef(page);
  useLayoutEffect(() => {
    if (last.current !== page) main.current?.focus({ preventScroll: true });
    last.current = page;
  }, [page]);
  return main;
}

export function Shell({ page, state }: { page?: string; state: SeatState }) {
  const words = useWords();
  const { id, name, view, names } = useGame();
  const battlePage = battlePages.get(page);
  const current = pageNames.find((each) => each === page) ?? (battlePage ? "battles" : "desk");
  const title = words.reword(pages[current].title);
  const Page = battlePage ?? pages[current].Page;
  const { freshResults, dismiss } = useFreshResults(page);
  const main = useFocusOnNavigation(page);
  const awaited = awaitedIn(view).length;
  const post = view.members.find((member) => member.seat === view.me)?.post;
  const me = new Set([names.seat(view.me), names.post(post ?? "")].filter(Boolean));
  return (
    <div class="shell">
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        Skip to the page
      </button>
      <Masthead title={`${awaited > 0 ? `(${awaited}) ` : ""}${title}`} of={name}>
        <div class="header-title">
          <span class="campaign-name">{name}</span>
          <h1>
            {view.calendar.month_name} · <span class="nowrap">{inWords(view.calendar.window)}</span>
          </h1>
          <span class="me">{[...me].join(", ")}</span>
        </div>
        {view.me !== "spectator" && <HideSecretsButton />}
        <OfflineBanner state={state} />
      </Masthead>
      <Menu current={current} />
      <main ref={main} tabIndex={-1} aria-label={title}>
        <Guide page={current} />
        <SecretsHiddenNote />
        <AwayBanner />
        {view.me === view.organiser && <AtTheDoor campaign={id} />}
        <CampaignNotices />
        <ResultBanner entries={freshResults} onRead={dismiss} />
        <FreshResults.Provider value={freshResults}>
          <Page />
        </FreshResults.Provider>
      </main>
    </div>
  );
}
