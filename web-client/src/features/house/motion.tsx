import { Actions } from "../../game/actions";
import { useDraft, useGame } from "../../game/game";
import type { Majority, Motion, MotionStatus, Vote } from "../../net/protocol";
import { TextArea } from "../../ui/fields";
import { Form } from "../../ui/form";
import { counted, inWords } from "../../ui/format";
import { Facts, Lines, Tag } from "../../ui/layout";
import { groupBy } from "../../ui/lists";
import { href } from "../../ui/route";
import { useScrollIntoView } from "../../ui/use-scroll-into-view";
import { DivisionDeadline } from "../clock/deadlines";
import { VotesNeeded } from "../club/votes-needed";
import { LogEntry } from "../log/entries";
import { useEntriesSince } from "../log/use-entries-since";
import { gistOf } from "../measures/gist";
import { usePreview, Workings } from "../measures/preview";
import { Chamber } from "./chamber";
import { Reckoning } from "./reckoning";
import { hasDivided, isLive, useDivision, type Voter } from "./voters";

const tones: Partial<Record<MotionStatus, string>> = { open: "urgent", carried: "good" };

const majorities: Record<Majority, string> = {
  simple: "",
  two_thirds: "Two-thirds to carry, one vote each",
  two_thirds_to_refuse: "Two-thirds to refuse, one vote each",
};

const Title = ({ motion: { id, status, result } }: { motion: Motion }) => (
  <header>
    <h3>Motion {id}</h3>
    <Tag tone={tones[status]}>
      {inWords(status)}
      {result && `, ${result.yeas} to ${result.nays}`}
    </Tag>
  </header>
);

const FullWording = ({ motion }: { motion: Motion }) => (
  <blockquote>
    <Lines lines={motion.wording} />
  </blockquote>
);

export const MotionHead = ({ motion }: { motion: Motion }) => (
  <>
    <Title motion={motion} />
    <FullWording motion={motion} />
  </>
);

/** A `brief` one leaves the division list and the debate to the House's own page. */
export function MotionCard({ motion, linked = false, brief }: { motion: Motion; linked?: boolean; brief?: boolean }) {
  const { id: campaign, view, names } = useGame();
  const { id, moved_by, seconded_by, grounds } = motion;
  const live = isLive(motion);
  const isClubMatter = view.affairs.club_matters.includes(id);
  const card = useScrollIntoView(linked);
  // After the card, so that on a screen too small for both it is the buttons that are seen.
  const buttons = useScrollIntoView<HTMLDivElement>(linked && live, "nearest");
  const { value: preview, refusal } = usePreview(live ? { kind: "preview_motion", motion: id } : undefined);
  return (
    <article ref={card} class={linked ? "item motion linked" : "item motion"} aria-label={`Motion ${id}`}>
      <Title motion={motion} />
      {linked && !live && <p class="deadline">This division has closed.</p>}
      <p class="gist">{gistOf(motion, names)}</p>
      <Reckoning motion={motion} preview={preview} />
      <div ref={buttons}>
        <Actions place="motion" target={id} />
        <DivisionDeadline motion={id} />
      </div>
      {refusal && live && <p class="problem">As things stand it would lapse. {refusal}</p>}
      {preview?.warnings.map((warning) => (
        <p key={warning} class="problem">
          {warning}
        </p>
      ))}
      <small>
        {moved_by && `Moved by ${moved_by}. `}
        {seconded_by && `Seconded by ${seconded_by}. `}
        {grounds && <q>{grounds}</q>}
      </small>
      <Facts facts={[["Needs", !isClubMatter && majorities[motion.needs]]]} />
      {isClubMatter && live && <VotesNeeded />}
      <Chamber motion={motion} />
      <div class="folds">
        <details>
          <summary>{preview?.journeys.length ? "The wording, routes and sums" : "The wording and sums"}</summary>
          <FullWording motion={motion} />
          {preview && <Workings preview={preview} />}
        </details>
        {!brief && hasDivided(motion) && (
          <details>
            <summary>The division list</summary>
            <Lobbies motion={motion} />
            <small>
              A square counter is a bot’s, and one with a broken edge voted by proxy. One that is struck through
              abstains.
            </small>
          </details>
        )}
      </div>
      {brief ? (
        <a href={href({ campaign, page: "house", motion: `${id}` })}>The lobbies and the debate</a>
      ) : (
        <Debate motion={id} />
      )}
    </article>
  );
}

/** Those who gave the same reason stand together, above it. */
const Voices = ({ voters }: { voters: Voter[] }) => (
  <>
    {groupBy(voters, ({ reason = "" }) => reason).map(([reason, alike]) => (
      <div key={reason}>
        <Lines lines={alike.map(({ caption }) => caption)} />
        {reason && <q>{reason}</q>}
      </div>
    ))}
  </>
);

export function Lobbies({ motion }: { motion: Motion }) {
  const division = useDivision(motion);
  if (!hasDivided(motion)) return null;
  const captions = (vote?: Vote) => division.who(vote).map(({ caption }) => caption);
  return (
    <div>
      <div class="lobbies">
        {(["yea", "nay"] as const).map((vote) => (
          <section key={vote} class={vote}>
            <h4>
              {inWords(vote)} <strong>{division[vote]}</strong>
            </h4>
            <Voices voters={division.who(vote)} />
          </section>
        ))}
      </div>
      <Facts
        facts={[
          ["Abstain", captions("abstain").join("; ")],
          ["Yet to vote", motion.status === "open" && <Lines key="silent" lines={captions()} />],
        ]}
      />
    </div>
  );
}

function Debate({ motion }: { motion: number }) {
  const { view, connection } = useGame();
  const [text, setText, discard] = useDraft(`speech ${motion}`, "");
  const [writing, setWriting] = useDraft(`speaking ${motion}`, false);
  const speeches = useEntriesSince(view.calendar.month).filter((entry) => entry.motion === motion);
  const maySpeak = view.actions.some(({ kind }) => kind === "say");
  const speak = () => connection.send({ kind: "say", channel: "house", text, motion }).then(discard);
  return (
    <>
      {speeches.length > 0 && (
        <ul class="entries" aria-label={`${counted(speeches.length, "remark")} on motion ${motion}`}>
          {speeches.map((entry) => (
            <LogEntry key={entry.number} entry={{ ...entry, motion: undefined }} />
          ))}
        </ul>
      )}
      {maySpeak && !writing && (
        <button type="button" class="link" onClick={() => setWriting(true)}>
          Speak on this motion
        </button>
      )}
      {maySpeak && writing && (
        <Form submit="Speak" onSubmit={speak}>
          <TextArea label={`Your speech on motion ${motion}`} value={text} onChange={setText} />
        </Form>
      )}
    </>
  );
}
