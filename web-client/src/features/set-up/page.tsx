import { useRef } from "preact/hooks";
import { useDraft, useGame } from "../../game/game";
import { namesIn } from "../../game/names";
import type { Opening, Scenario, ViewDraft } from "../../net/protocol";
import { Button, Refused } from "../../ui/form";
import { counted, listed, monthName } from "../../ui/format";
import { Panel } from "../../ui/layout";
import { href } from "../../ui/route";
import { sidesOf } from "./opening";
import { OpeningForm } from "./opening-form";
import { useDraftOnServer } from "./use-draft-on-server";

/** A bot that stands in for a side leaves its forces to the dice, and there is no going back. */
function warningOfLeaderless(scenario: Scenario, { month = scenario.start, areas, members }: Opening) {
  if (!members.some(({ post }) => post)) return "";
  const led = members.flatMap((member) => sidesOf(scenario, member));
  const leaderless = scenario.areas
    .filter(({ id, side }) => (areas[id]?.began ?? month) < month && !areas[id]?.forces && !led.includes(side))
    .map(({ id }) => `the ${namesIn(scenario).sideOf(id)}`);
  if (leaderless.length === 0) return "";
  return `You have given nobody ${listed(leaderless)} to lead, so their forces may be left to the dice. `;
}

export function SetUp({ draft }: { draft: ViewDraft }) {
  const { id, scenario, view, connection } = useGame();
  const { opening, edit, saved, refusal, keepMine, takeTheOther } = useDraftOnServer(draft);
  const [text, setText] = useDraft("pasted units", "");
  const page = useRef<HTMLDivElement>(null);
  const toMend = saved && draft.faults.length > 0 ? `It has ${counted(draft.faults.length, "fault")} to mend.` : "";
  const announce = async () => {
    // The draft still has the last number that such a field held.
    const mistyped = page.current?.querySelector<HTMLInputElement>("input:invalid");
    mistyped?.reportValidity();
    if (mistyped) throw new Error("A field does not hold a number that can be read.");
    if (text.trim()) throw new Error("Accept or discard what you pasted under Order of battle.");
    if (toMend) throw new Error(toMend);
    await connection.send({ kind: "announce_position", window: view.calendar.window_id, opening });
  };
  return (
    <div ref={page}>
      <Panel title="Set up the position">
        <p>
          Change only what differs from the start of the game. Nobody else sees it until you announce it. Meanwhile you
          can <a href={href({ roll: id })}>invite the members</a>.
        </p>
      </Panel>
      <OpeningForm
        scenario={scenario}
        value={opening}
        onChange={edit}
        faults={draft.faults}
        pasted={{ text, setText }}
        club={{ months: view.settings.months, seats: view.members.map(({ name }) => name) }}
      />
      <Panel title="Announce it">
        <p class="quiet" role="status">
          {saved ? `The draft is saved. ${toMend}` : "The latest change is not saved yet."}
        </p>
        <div class="row">
          <Button
            primary
            label="Announce the position"
            confirm={`${warningOfLeaderless(scenario, opening)}The campaign will open in ${monthName(opening.month ?? scenario.start)}, and the position cannot be set up again.`}
            subject={opening.month}
            onPress={announce}
          />
        </div>
      </Panel>
      {refusal && (
        <div class="panel unsaved">
          <Refused message={refusal.message} />
          {refusal.code === "sheet_changed" && (
            <div class="row">
              <button type="button" onClick={keepMine}>
                Keep this one
              </button>
              <button type="button" onClick={takeTheOther}>
                Take the other
              </button>
            </div>
          )}
        </div>
      )}
    </div>
  );
}
