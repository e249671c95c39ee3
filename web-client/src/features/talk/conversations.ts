import { useEffect, useRef, useState } from "preact/hooks";
import { useGame } from "../../game/game";
import type { Entry, View, ViewConversation } from "../../net/protocol";

export const addressOf = ({ channel, to }: ViewConversation) => (to ? `${channel}.${to}` : channel);

export const unreadIn = (view: View) => view.talk.reduce((sum, { unread }) => sum + unread, 0);

function belongs(entry: Entry, { channel, to }: ViewConversation, me: string) {
  if (channel === "house" && entry.kind === "minute") return true;
  if (entry.kind !== "said" || entry.channel !== channel) return false;
  return (channel === "letter" && entry.seat !== me ? entry.seat : entry.to) === to;
}

/** A conversation's messages. The log is paged back until it holds all that are unread. */
export function useMessages(conversation: ViewConversation) {
  const { view, entries, connection } = useGame();
  const [wanted, setWanted] = useState(0);
  const messages = entries.filter((entry) => belongs(entry, conversation, view.me));
  const heard = messages.filter(({ kind, seat }) => kind === "said" && seat !== view.me);
  const oldest = entries[0]?.number ?? 1;
  const owed = Math.max(conversation.unread, Math.min(conversation.heard, 1));
  const seeking = oldest > 1 && (heard.length < owed || messages.length < wanted);
  useEffect(() => {
    if (seeking) connection.loadOlderEntries().catch(() => setWanted(0));
  }, [seeking, oldest, connection]);
  return { messages, heard, seeking, lookBack: oldest > 1 ? () => setWanted(messages.length + 1) : undefined };
}

/** Marks the conversation as read while the element that is given this ref is in sight. */
export function useReading({ channel, to, heard, unread }: ViewConversation, ready: boolean) {
  const { connection } = useGame();
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (unread === 0 || !ready || !end.current) return;
    let inSight = false;
    const mark = () => {
      if (!inSight || document.hidden) return;
      stop();
      // A refusal only leaves the mark where it was.
      connection.send({ kind: "mark_read", channel, to, through: heard }).catch(() => {});
    };
    const watcher = new IntersectionObserver((changes) => {
      inSight = changes.at(-1)?.isIntersecting ?? false;
      mark();
    });
    const stop = () => {
      watcher.disconnect();
      document.removeEventListener("visibilitychange", mark);
    };
    watcher.observe(end.current);
    document.addEventListener("visibilitychange", mark);
    return stop;
  }, [channel, to, heard, unread, ready, connection]);
  return end;
}
