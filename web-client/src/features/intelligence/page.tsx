import { useState } from "preact/hooks";
import { Actions, useActions } from "../../game/actions";
import { monthsSoFar, useDraft, useGame, useQuery } from "../../game/game";
import { withBanners } from "../../game/names";
import type { Enquiry, Question, Sighting, ViewDossier, ViewRange } from "../../net/protocol";
import { Select } from "../../ui/choices";
import { Form } from "../../ui/form";
import { counted, monthName } from "../../ui/format";
import { Facts, Loading, Panel, Tag } from "../../ui/layout";
import { Term } from "../../ui/term";
import { useWords } from "../../ui/words";
import { useMotionShortcut } from "../measures/motion-draft";
import { QuestionFields } from "../measures/question";

const spanOf = ({ least, most }: ViewRange) => (least === most ? `${least}` : `${least} to ${most}`);

export function IntelligencePage() {
  const { view, names } = useGame();
  const [other, setOther] = useDraft<string | undefined>("dossier", undefined);
  const owed = useActions({ place: "spies", kind: "answer_spy" }).length > 0;
  const inArms = view.politics.filter(({ rising }) => rising).map(({ area }) => area);
  const quiet = view.politics.filter(({ rising }) => !rising).map(({ area }) => area);
  return (
    <>
      {owed && (
        <Panel title="An answer is owed">
          <Actions place="spies" kind="answer_spy" />
        </Panel>
      )}
      {inArms.map((area) => (
        <Dossier key={area} area={area} />
      ))}
      {quiet.length > 0 && (
        <Panel title="The archives">
          {inArms.length === 0 && (
            <p>Nobody is in arms. When a side rises, its dossier opens here and spies can be sent.</p>
          )}
          <Select
            optional
            label="An older dossier"
            options={quiet.map((area) => ({ value: area, label: names.sideOf(area) }))}
            value={other}
            onChange={setOther}
          />
        </Panel>
      )}
      {other && quiet.includes(other) && <Dossier key={other} area={other} />}
    </>
  );
}

const recentMonths = 48;

function Dossier({ area }: { area: string }) {
  const game = useGame();
  const { view, names } = game;
  const [whole, setWhole] = useState(false);
  const months = monthsSoFar(game);
  const from = whole || months.length <= recentMonths ? undefined : months.at(-recentMonths);
  const decided = view.battles.filter(({ result }) => result).length;
  const { value: dossier, refusal } = useQuery({ kind: "dossier", area, from }, [
    view.calendar.window_id,
    view.spies,
    decided,
  ]);
  const rising = view.politics.find((each) => each.area === area)?.rising;
  const grants = Object.entries(rising?.spies_granted ?? {}).map(([seat, count]): [string, string] => [
    names.seat(seat),
    `${counted(count, "question")} left`,
  ]);
  return (
    <Panel title={`Dossier: the ${names.sideOf(area)}`} tag={rising && <Tag tone="urgent">In arms</Tag>}>
      {dossier ? (
        <div class="columns even">
          <div>
            <Estimate dossier={dossier} />
            {dossier.range && <Ask area={area} range={dossier.range} />}
            <Facts facts={[["Holding the walls of", names.boxes(rising?.garrisons ?? [])], ...grants]} />
          </div>
          <div>
            <Answers enquiries={dossier.enquiries} />
            <Sightings sightings={dossier.sightings} />
            {from && (
              <button type="button" class="link" onClick={() => setWhole(true)}>
                Show those from before {monthName(from)}
              </button>
            )}
          </div>
        </div>
      ) : (
        <Loading what="the dossier" refusal={refusal} />
      )}
    </Panel>
  );
}

function Estimate({ dossier: { range, deductions } }: { dossier: ViewDossier }) {
  return (
    <div>
      {range && (
        <p>
          <Term name="Strength" /> <strong class="estimate">{spanOf(range)} figures</strong>
        </p>
      )}
      {deductions.length > 0 && (
        <details>
          <summary>{range ? "How that follows" : "Their strength when last in arms"}</summary>
          <ul class="lines">
            {deductions.map(({ month, text, range: then }, index) => (
              <li key={index}>
                <span>
                  {text} <small>{monthName(month)}</small>
                </span>
                <span class="nowrap">{spanOf(then)}</span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

/** By his own spies if the House has given him some, and otherwise by a motion. The first question halves the range. */
function Ask({ area, range }: { area: string; range: ViewRange }) {
  const words = useWords();
  const { view, scenario } = useGame();
  const halving: Question = { kind: "more_than", figures: Math.floor((range.least + range.most) / 2) };
  const [question, setQuestion, discard] = useDraft<Question>(`question ${area}`, halving);
  const motion = useMotionShortcut()({ kind: "spy", area, questions: [question] });
  const hasSpies = useActions({ place: "spies", target: area, kind: "ask_spy" }).length > 0;
  const offer = view.actions
    .flatMap(({ offers = [] }) => offers)
    .find(({ suggestion }) => suggestion.kind === "spy" && suggestion.area === area);
  return (
    <>
      <p class="quiet">
        <Term name="A question" /> costs {words.money(scenario.prices.spy)}.
        {!hasSpies && !motion && ` Members can move for one while the ${words.house} sits.`}
      </p>
      <Actions place="spies" target={area} kind="ask_spy" />
      {!hasSpies && motion && (
        <Form submit={`${motion.verb} a motion to ask it`} onSubmit={() => motion.now().then(discard)}>
          <h3>Send a spy</h3>
          <QuestionFields question={question} boxes={offer?.choices.boxes ?? []} onChange={setQuestion} />
        </Form>
      )}
    </>
  );
}

function Answers({ enquiries }: { enquiries: Enquiry[] }) {
  return (
    <div>
      <h3>Spies’ answers</h3>
      {enquiries.length === 0 && <p class="quiet">No spy has been sent.</p>}
      <ul class="lines">
        {[...enquiries].reverse().map(({ id, wording, answer, month, author, refunded }) => (
          <li key={id}>
            <span>
              {wording}
              <small>
                {monthName(month)}, asked by {author}
                {refunded && "; refunded"}
              </small>
            </span>
            {answer === undefined ? <Tag tone="urgent">Unanswered</Tag> : <strong>{answer ? "Yes" : "No"}</strong>}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Sightings({ sightings }: { sightings: Sighting[] }) {
  const { names } = useGame();
  return (
    <div>
      <h3>Sightings</h3>
      {sightings.length === 0 && <p class="quiet">None. Searches and battles add to this list.</p>}
      <ul class="lines">
        {[...sightings].reverse().map(({ box, month, present, strength, banners }, index) => (
          <li key={index}>
            <span>
              {names.box(box)} <small>{monthName(month)}</small>
            </span>
            <span>{strength ? withBanners(names.strength(strength), banners) : present ? "Seen" : "Not there"}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
