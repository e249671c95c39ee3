import { useState } from "preact/hooks";
import { Actions } from "../../game/actions";
import { useGame } from "../../game/game";
import type { Motion, ViewSeat } from "../../net/protocol";
import { counted, inWords, listed } from "../../ui/format";
import { Panel, Tag } from "../../ui/layout";
import { href } from "../../ui/route";
import { Term } from "../../ui/term";
import { useWords } from "../../ui/words";
import { WindowDeadline } from "../clock/deadlines";
import { AbsenceNote } from "../club/away";
import { FieldCommand } from "../map/field-command";
import { Demands } from "../politics/card";
import { Messages } from "../talk/messages";
import { useLinkedMotion } from "./linked-motion";
import { MotionCard } from "./motion";
import { isLive } from "./voters";

export function HousePage() {
  const words = useWords();
  const { id, view } = useGame();
  const linked = useLinkedMotion();
  const sitting = view.calendar.window === "sitting";
  // One that is settled while he looks stays where it is, so that he sees the result and nothing jumps.
  const [settledBefore] = useState(() => view.motions.filter((each) => !isLive(each)).map((each) => each.id));
  const isBefore = (motion: Motion) =>
    !settledBefore.includes(motion.id) || motion.status === "declined" || isLive(motion);
  const card = (motion: Motion) => <MotionCard key={motion.id} motion={motion} linked={motion.id === linked} />;
  return (
    <div class="columns">
      <div>
        <Panel title="Order paper">
          {linked !== undefined && !view.motions.some((motion) => motion.id === linked) && (
            <p class="deadline">
              Motion {linked} is no longer before the {words.house}. Its result is in{" "}
              <a href={href({ campaign: id, page: "gazette" })}>the Gazette</a>.
            </p>
          )}
          <WindowDeadline />
          {!view.motions.some(isBefore) && (
            <p class="quiet">
              {view.motions.length === 0 ? "No motion has been moved this month." : "Every motion has been settled."}
              {!sitting && ` Motions are taken while the ${words.house} sits.`}
            </p>
          )}
          {view.motions.filter(isBefore).map(card)}
          <Demands />
          <Actions place="order_paper" />
          {sitting && <Actions place="window" kind="done" />}
        </Panel>
        {view.commands.map((command) => (
          <FieldCommand key={command.area} command={command} />
        ))}
        <Panel title="The record of votes">
          {view.motions
            .filter((motion) => !isBefore(motion))
            .reverse()
            .map(card)}
          <a href={href({ campaign: id, page: "gazette" })}>Earlier months’ divisions are in the Gazette.</a>
        </Panel>
      </div>
      <div>
        <Debate />
        <Members />
      </div>
    </div>
  );
}

function Debate() {
  const house = useGame().view.talk.find(({ channel }) => channel === "house");
  return (
    <Panel title="Debate">
      {house && <Messages conversation={house} />}
      <Actions place="talk" />
    </Panel>
  );
}

function Members() {
  const { view } = useGame();
  return (
    <Panel title="Members">
      <ul class="members">
        {view.members.map((member) => (
          <Member key={member.seat} member={member} />
        ))}
      </ul>
      <div class="row terms">
        {["Votes", "Seniority", "Points"].map((name) => (
          <Term key={name} name={name} />
        ))}
      </div>
      <Actions place="offices" />
    </Panel>
  );
}

const temperaments: Record<NonNullable<ViewSeat["temperament"]>, string> = {
  hawk: "hawk",
  economiser: "economiser",
  humanitarian: "humanitarian",
  place_seeker: "place-seeker",
};

function Member({ member }: { member: ViewSeat }) {
  const { view, names } = useGame();
  const { seat, name, post, offices, sides, commission, votes, points, bot, serves, due_sides, away } = member;
  return (
    <li>
      <strong>{name}</strong> {seat === view.me && <Tag tone="good">You</Tag>}{" "}
      {away ? (
        <Tag tone="urgent">Away</Tag>
      ) : (
        bot && <Tag>{member.temperament ? `Bot: ${temperaments[member.temperament]}` : "Bot"}</Tag>
      )}{" "}
      {offices.map((office) => (
        <Tag key={office}>{inWords(office)}</Tag>
      ))}
      {post && names.post(post) !== name && <div>{names.post(post)}</div>}
      {member.general && <div>In the field as {member.general}</div>}
      {serves && <div>Serves under the {names.post(serves)}</div>}
      <AbsenceNote member={member} />
      <small>
        {[
          sides.length > 0 && `Leads the ${listed(sides.map(names.side))}`,
          due_sides && `at the peace, takes the ${listed(due_sides.map(names.side))}`,
          commission && `seniority ${commission.precedence} (${commission.year})`,
          counted(votes, "vote"),
          counted(points, "point"),
        ]
          .filter(Boolean)
          .join(" · ")}
      </small>
    </li>
  );
}
