import type { TableEntry } from "../../net/protocol";
import { Panel } from "../../ui/layout";
import { type Choose, type Offer, OfferButtons } from "./offers";

const steps: [TableEntry["kind"], string][] = [
  ["muster", "Muster each side’s figures. They are formed into units for you."],
  ["muster_guns", "Bring up the guns of a side that has troops."],
  ["set_ground", "Say what the ground is like."],
];

export const isSetup = (offer: Offer) => steps.some(([kind]) => kind === offer.kind);

/** Leads the players through an empty table. `finish` is given once there is something to play with. */
export const Setup = ({ offers, choose, finish }: { offers: Offer[]; choose: Choose; finish?(): void }) => (
  <Panel title="Set out the table">
    {steps.map(([kind, advice], index) => (
      <div key={kind} class="item">
        <p>
          {index + 1}. {advice}
        </p>
        <OfferButtons offers={offers.filter((offer) => offer.kind === kind)} choose={choose} />
      </div>
    ))}
    {finish && (
      <button type="button" class="primary" onClick={finish}>
        Begin the game
      </button>
    )}
  </Panel>
);
