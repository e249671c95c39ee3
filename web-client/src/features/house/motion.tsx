import { useEffect } from "preact/hooks";
import { Actions } from "../../game/actions";
import { useDraft, useGame } from "../../game/game";
import { votes } from "../../game/votes";
import type { Majority, Motion, MotionStatus, Vote } from "../../net/protocol";
import { TextArea } from "../../ui/fields";
import { Form } from "../../ui/form";
import { counted, inWords } from "../../ui/format";
import { Facts, Lines, Tag } from "../../ui/layout";
import { href } from "../../ui/route";
import { useScrollIntoView } from "../../ui/use-scroll-into-view";
import { useWords } from "../../ui/words";
import { DivisionDeadline } from "../clock/deadlines";
import { VotesNeeded } from "../club/votes-needed";
import { LogEntry } from "../log/entries";
import { Effects, usePreview } from "../measures/preview";

const tones: Partial<Record<MotionStatus, string>> = { open: "urgent", carried: "good" };

const majorities: Record<Majority, string> = {
  simple: "",
  two_thirds: "Two-thirds to carry, one vote each",
  two_thirds_to_refuse: "Two-thirds to refuse, one vote each",
};

export const isLive = ({ status }: Motion) => status === "open" || status === "proposed";

export function MotionHead({ motion: { id, status, result, wording } }: { motion: Motion }) {
  return (
    <>
      <header>
        <h3>Motion {id}</h3>
        <Tag tone={tones[status]}>
          {inWords(status)}
          {result && `, ${result.yeas} to ${result.nays}`}
        </Tag>
      </header>
      <blockquote>
        <Lines lines={wording} />
      </blockquote>
    </>
  );
}

/** A `brief` one leaves the lobbies and the debate to the House's own page. */
export function MotionCard({ motion, linked = false, brief }: { motion: Motion; linked?: boolean; brief?: boolean }) {
  const words = useWords();
  const { id: campaign, view } = useGame();
  const { id, moved_by, seconded_by } = motion;
  const isClubMatter = view.affairs.club_matters.includes(id);
  const card = useScrollIntoView(linked);
  const preview = usePreview(isLive(motion) ? { kind: "preview_motion", motion: id } : undefined);
  return (
    <article ref={card} class={linked ? "item linked" : "item"} aria-label={`Motion ${id}`}>
      <MotionHead motion={motion} />
      {linked && !isLive(motion) && <p class="deadline">This division has closed.</p>}
      <DivisionDeadline motion={id} />
      {/* Above all that arrives later, so that nothing moves the buttons under a finger. */}
      <Actions place="motion" target={id} />
      {preview.refusal && isLive(motion) && <p class="problem">As things stand it would lapse. {preview.refusal}</p>}
      <div>
        {preview.value ? <Effects preview={preview.value} /> : <Facts facts={[["Cost", words.money(motion.cost)]]} />}
        <Facts
          facts={[
            ["Moved by", moved_by],
            ["Because", motion.grounds],
            ["Seconded by", seconded_by],
            ["Needs", !isClubMatter && majorities[motion.needs]],
          ]}
        />
        {isClubMatter && isLive(motion) && <VotesNeeded />}
      </div>
      {brief ? (
        <a href={href({ campaign, page: "house", motion: `${id}` })}>The lobbies and the debate</a>
      ) : (
        <>
          <Lobbies motion={motion} />
          <Debate motion={id} />
        </>
      )}
    </article>
  );
}

/** Those who gave the same reason stand together, above it. */
function Voices({ voters, reasons }: { voters: string[]; reasons: (string | undefined)[] }) {
  return (
    <>
      {[...new Set(reasons)].map((reason) => (
        <div key={reason ?? ""}>
          <Lines lines={voters.filter((_, index) => reasons[index] === reason)} />
          {reason && <q>{reason}</q>}
        </div>
      ))}
    </>
  );
}

export function Lobbies({ motion }: { motion: Motion }) {
  const { view, names } = useGame();
  if (motion.status !== "open" && !motion.result) return null;
  const weight = (seat: string) => motion.weights[seat] ?? 1;
  const peopleOnly = view.affairs.club_matters.includes(motion.id);
  const house = view.members.filter(({ seat, stand_in, votes: held, bot, away }) =>
    peopleOnly ? !stand_in && (!bot || away || motion.votes[seat]) : held > 0,
  );
  const lobby = (vote?: Vote) => house.filter(({ seat }) => motion.votes[seat] === vote);
  const count = (vote: Vote) => lobby(vote).reduce((sum, member) => sum + weight(member.seat), 0);
  const voters = (vote?: Vote) =>
    lobby(vote).map(({ seat, name }) => {
      const holder = motion.proxies[seat];
      const voter = motion.cast_by[seat] ?? { name, proxy: holder && names.seat(holder) };
      const held = weight(seat) > 1 ? ` (${counted(weight(seat), "vote")})` : "";
      return `${voter.name}${held}${voter.proxy ? ` (by proxy: ${voter.proxy})` : ""}`;
    });
  const [yea = "yea", nay = "nay", abstain] = votes;
  return (
    <div>
      <div class="lobbies">
        {[yea, nay].map((vote) => (
          <section key={vote} class={vote}>
            <h4>
              {inWords(vote)} <strong>{motion.result?.[vote === yea ? "yeas" : "nays"] ?? count(vote)}</strong>
            </h4>
            <Voices voters={voters(vote)} reasons={lobby(vote).map(({ seat }) => motion.reasons[seat])} />
          </section>
        ))}
      </div>
      <Facts
        facts={[
          ["Abstain", voters(abstain).join("; ")],
          ["Yet to vote", motion.status === "open" && voters(undefined).join(", ")],
        ]}
      />
    </div>
  );
}

function Debate({ motion }: { motion: number }) {
  const { view, entries, connection } = useGame();
  const [text, setText, discard] = useDraft(`speech ${motion}`, "");
  const [writing, setWriting] = useDraft(`speaking ${motion}`, false);
  const [oldest] = entries;
  const mayHaveMissedSome = oldest && oldest.number > 1 && oldest.month === view.calendar.month;
  useEffect(() => {
    // A failure leaves the debate as far back as it has been read.
    if (mayHaveMissedSome) connection.loadOlderEntries().catch(() => {});
  }, [mayHaveMissedSome, oldest, connection]);
  const speeches = entries.filter((entry) => entry.motion === motion);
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
