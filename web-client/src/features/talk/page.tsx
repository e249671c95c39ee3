import { Actions, useActions } from "../../game/actions";
import { useDraft, useGame } from "../../game/game";
import type { Names } from "../../game/names";
import type { ViewConversation } from "../../net/protocol";
import { TextArea } from "../../ui/fields";
import { Form } from "../../ui/form";
import { listed } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { Badge, Panel, Tag } from "../../ui/layout";
import { href, useRoute } from "../../ui/route";
import { addressOf } from "./conversations";
import { Messages } from "./messages";
import { mentionHint } from "./speech-form";

const staysWithSeat = "This stays with the seat, so whoever takes a seat later can read it.";
const keeping: Record<ViewConversation["channel"], string | undefined> = {
  house: undefined,
  side: staysWithSeat,
  theatre: staysWithSeat,
  letter: "Letters stay with the two people, and nobody who takes either seat later can read them.",
};

function audience({ channel, hearers }: ViewConversation, me: string, names: Names) {
  if (channel === "house") return "Everyone hears this, spectators too.";
  if (hearers.length === 0) return "You no longer have a part in this.";
  const others = hearers.filter((seat) => seat !== me).map(names.seat);
  return others.length > 0 ? `Only ${listed(["you", ...others])} hear this.` : "For now, only you hear this.";
}

export function TalkPage() {
  const { id, view } = useGame();
  const { talk } = useRoute();
  const [only] = view.talk.length === 1 ? view.talk : [];
  if (only) {
    return (
      <div class="talk alone narrow fills">
        <Conversation conversation={only} />
      </div>
    );
  }
  const open = view.talk.find((each) => addressOf(each) === talk);
  const letters = view.talk
    .filter(({ channel }) => channel === "letter")
    .sort((a, b) => Math.sign(b.heard) - Math.sign(a.heard));
  return (
    <div class={open ? "talk reading fills" : "talk"}>
      <div class="contents">
        <Contents title="Rooms" conversations={view.talk.filter((each) => !letters.includes(each))} open={open} />
        <Contents title="Letters" conversations={letters} open={open} />
      </div>
      {open ? (
        <Conversation key={talk} conversation={open} back={href({ campaign: id, page: "talk" })} />
      ) : (
        <p class="quiet">Choose a room, or a member to write to.</p>
      )}
    </div>
  );
}

type ContentsProps = { title: string; conversations: ViewConversation[]; open?: ViewConversation };

function Contents({ title, conversations, open }: ContentsProps) {
  const { id, view, names } = useGame();
  const postOf = (seat?: string) => names.post(view.members.find((member) => member.seat === seat)?.post ?? "");
  const about = (each: ViewConversation) =>
    each.channel === "letter" ? postOf(each.to) : audience(each, view.me, names);
  return (
    <Panel title={title}>
      <ul>
        {conversations.map((each) => (
          <li key={addressOf(each)}>
            <a href={href({ campaign: id, page: "talk", talk: addressOf(each) })} aria-current={each === open}>
              <span>
                {each.title} {about(each) !== each.title && <small>{about(each)}</small>}
              </span>
              <Badge count={each.unread} of="unread" />
            </a>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Conversation({ conversation, back }: { conversation: ViewConversation; back?: string }) {
  const { view, names } = useGame();
  const { title, channel } = conversation;
  return (
    <section class="panel conversation" aria-label={title}>
      <header>
        {back && (
          <a class="button" href={back} aria-label="All conversations">
            <Icon name="back" />
          </a>
        )}
        <div>
          <h2>{title}</h2>
          <small>{audience(conversation, view.me, names)}</small>
        </div>
        {channel !== "house" && <Tag tone="secret">Private</Tag>}
      </header>
      <Messages conversation={conversation} preface={keeping[channel]} />
      {channel === "house" ? <Actions place="talk" kind="say" /> : <Reply conversation={conversation} />}
    </section>
  );
}

function Reply({ conversation }: { conversation: ViewConversation }) {
  const { connection } = useGame();
  const { channel, to, hearers } = conversation;
  const [text, setText, discard] = useDraft(`talk ${addressOf(conversation)}`, "");
  const maySpeak = useActions({ place: "talk", kind: "say" }).length > 0;
  if (!maySpeak || hearers.length === 0) return null;
  return (
    <Form submit="Send" onSubmit={() => connection.send({ kind: "say", channel, to, text }).then(discard)}>
      <TextArea
        label={channel === "letter" ? "Your letter" : "Your message"}
        placeholder={channel === "letter" ? undefined : mentionHint}
        value={text}
        onChange={setText}
      />
    </Form>
  );
}
