import type { JSONPatchDocument } from "immutable-json-patch";
import type * as Wire from "../../generated/protocol";
import { withPathsInWords } from "./paths";

export type * from "../../generated/protocol";

export type View = Wire.ViewView;
export type Entry = Wire.ViewEntry & { number: number; at: string };

export type OfKind<Union, Kind> = Extract<Union, { kind: Kind }>;

export type AnyQuery = Wire.Query | { kind: "log"; before: number };

export type Answers = {
  scenario: Wire.Scenario;
  preview: Wire.ViewPreview;
  preview_order: Wire.ViewPreview;
  preview_motion: Wire.ViewPreview;
  outlook: Wire.ViewOutlook;
  forecast: Wire.ViewForecast;
  past_month: Wire.ViewPastMonth;
  gazette: Wire.ViewGazette;
  dossier: Wire.ViewDossier;
  chronicle: Wire.ViewChronicle;
  ledger: Wire.ViewLedger;
  unit_reach: Wire.ViewReach;
  fleet_reach: Wire.ViewReach;
  force_reach: Wire.ViewReach;
  sheet: Wire.ExpenseSheet;
  table_offers: Wire.ViewTableOffers;
  table_preview: Wire.ViewTablePreview;
  briefing: Wire.ViewBriefing;
  battle_odds: Wire.ViewBattleOdds;
  battle_route: Wire.ViewBattleRoute;
  battle_replay: Wire.ViewBattleReplay;
  log: { entries: Entry[] };
};

export type Sections = { [Name in keyof View]?: View[Name] | null };
export type Patches = { [Name in keyof View]?: JSONPatchDocument };

export type Frame =
  | { type: "welcome"; view: Sections; entries: Entry[] }
  | { type: "update"; sections: Sections; patches?: Patches; entries: Entry[] }
  | { type: "accepted"; id: string }
  | { type: "answer"; id: string; result: unknown }
  | { type: "refused"; id: string | null; code: string; message: string };

export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(withPathsInWords(message));
  }
}
