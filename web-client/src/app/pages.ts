import type { ComponentType } from "preact";
import type { PageName } from "../game/page-names";
import { lazy } from "../ui/lazy";

export const pages: Record<PageName, { title: string; Page: ComponentType }> = {
  desk: { title: "Despatch box", Page: lazy(() => import("../features/desk/page").then((part) => part.DeskPage)) },
  map: { title: "Map", Page: lazy(() => import("../features/map/page").then((part) => part.MapPage)) },
  house: { title: "House", Page: lazy(() => import("../features/house/page").then((part) => part.HousePage)) },
  natives: { title: "Natives", Page: lazy(() => import("../features/natives/page").then((part) => part.NativesPage)) },
  politics: {
    title: "Politics",
    Page: lazy(() => import("../features/politics/page").then(({ PoliticsPage }) => PoliticsPage)),
  },
  intelligence: {
    title: "Intelligence",
    Page: lazy(() => import("../features/intelligence/page").then(({ IntelligencePage }) => IntelligencePage)),
  },
  battles: { title: "Battles", Page: lazy(() => import("../features/battles/page").then((part) => part.BattlesPage)) },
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
  talk: { title: "Talk", Page: lazy(() => import("../features/talk/page").then((part) => part.TalkPage)) },
  notebook: {
    title: "Notebook",
    Page: lazy(() => import("../features/notebook/page").then((part) => part.NotebookPage)),
  },
  log: { title: "Log", Page: lazy(() => import("../features/log/page").then((part) => part.LogPage)) },
  club: { title: "Club", Page: lazy(() => import("../features/club/page").then((part) => part.ClubPage)) },
  help: { title: "Help", Page: lazy(() => import("../features/help/page").then((part) => part.HelpPage)) },
};
