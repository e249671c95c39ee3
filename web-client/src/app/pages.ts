import type { ComponentType } from "preact";
import { BattlesPage } from "../features/battles/page";
import { ClubPage } from "../features/club/page";
import { DeskPage } from "../features/desk/page";
import { HelpPage } from "../features/help/page";
import { HousePage } from "../features/house/page";
import { LogPage } from "../features/log/page";
import { MapPage } from "../features/map/page";
import { NativesPage } from "../features/natives/page";
import { TalkPage } from "../features/talk/page";
import type { PageName } from "../game/page-names";
import { lazy } from "../ui/lazy";

export const pages: Record<PageName, { title: string; Page: ComponentType }> = {
  desk: { title: "Despatch box", Page: DeskPage },
  map: { title: "Map", Page: MapPage },
  house: { title: "House", Page: HousePage },
  natives: { title: "Natives", Page: NativesPage },
  politics: {
    title: "Politics",
    Page: lazy(() => import("../features/politics/page").then(({ PoliticsPage }) => PoliticsPage)),
  },
  intelligence: {
    title: "Intelligence",
    Page: lazy(() => import("../features/intelligence/page").then(({ IntelligencePage }) => IntelligencePage)),
  },
  battles: { title: "Battles", Page: BattlesPage },
  forces: {
    title: "Order of battle",
    Page: lazy(() => import("../features/order-of-battle/page").then((m) => m.OrderOfBattlePage)),
  },
  treasury: {
    title: "Treasury",
    Page: lazy(() => import("../features/treasury/page").then(({ TreasuryPage }) => TreasuryPage)),
  },
  gazette: {
    title: "Gazette",
    Page: lazy(() => import("../features/gazette/page").then(({ GazettePage }) => GazettePage)),
  },
  history: {
    title: "History",
    Page: lazy(() => import("../features/history/page").then(({ HistoryPage }) => HistoryPage)),
  },
  talk: { title: "Talk", Page: TalkPage },
  notebook: {
    title: "Notebook",
    Page: lazy(() => import("../features/notebook/page").then((part) => part.NotebookPage)),
  },
  log: { title: "Log", Page: LogPage },
  club: { title: "Club", Page: ClubPage },
  help: { title: "Help", Page: HelpPage },
};
