import { Actions, useActions } from "../../game/actions";
import { useGame } from "../../game/game";
import { Facts, Lines, Panel, Tag } from "../../ui/layout";
import { href } from "../../ui/route";
import { WindowDeadline } from "../clock/deadlines";
import { PaceFacts } from "../clock/forms";
import { Entries, LoadOlder } from "../log/entries";
import { OpenPetitionPanel } from "./petition";
import { orderInWords } from "./standing-orders";

const newsShown = 12;

export function ClubPage() {
  const { id, view, entries } = useGame();
  const news = entries.filter(({ kind }) => kind === "club").reverse();
  return (
    <div class="columns">
      <div>
        <OpenPetitionPanel />
        <Panel title="The clock">
          <WindowDeadline />
          <PaceFacts pacing={view.clock.pacing} />
          <Actions place="clock" />
          {view.me === view.organiser && <Actions place="window" kind="call_time" />}
        </Panel>
        <MyOrders />
        <Absence />
      </div>
      <div>
        <Panel title="Club night">
          <p>A view for a projector, which follows the play. The server sends it nothing but what is public.</p>
          <a class="button page-link" href={href({ campaign: id, page: "night" })}>
            Open the projector’s view
          </a>
        </Panel>
        <Rulings />
        <Panel title="Club news">
          <Entries entries={news.slice(0, newsShown)} />
          {news.length < newsShown && <LoadOlder label="Look further back" />}
        </Panel>
      </div>
    </div>
  );
}

function MyOrders() {
  const { view, names } = useGame();
  if (useActions({ place: "standing_orders" }).length === 0) return null;
  return (
    <Panel title="Standing orders" tag={<Tag tone="secret">Private</Tag>}>
      {view.standing_orders.length === 0 && (
        <p class="quiet">You have left none. They act for you a few minutes after your turn comes.</p>
      )}
      <Lines lines={view.standing_orders.map((order) => `${orderInWords(order, names)}.`)} />
      <Actions place="standing_orders" />
    </Panel>
  );
}

function Absence() {
  if (useActions({ place: "absence" }).length === 0) return null;
  return (
    <Panel title="When you cannot attend">
      <Actions place="absence" />
    </Panel>
  );
}

function Rulings() {
  const { view, names } = useGame();
  return (
    <Panel title="Organiser and umpire">
      <Facts
        facts={[
          ["Organiser", view.organiser ? names.seat(view.organiser) : "None"],
          ["Umpire", view.affairs.umpire ?? "None"],
        ]}
      />
      <Actions place="rulings" />
    </Panel>
  );
}
