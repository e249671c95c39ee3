import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useGame } from "../../game/game";
import type { ViewConversation } from "../../net/protocol";
import { LogEntry } from "../log/entries";
import { useMessages, useReading } from "./conversations";

/** Opens at the line above the first unread message, and goes to the end whenever the reader himself has spoken. */
function usePlace(ready: boolean, ownLatest?: number) {
  const box = useRef<HTMLDivElement>(null);
  const firstUnread = useRef<HTMLLIElement>(null);
  // The column is reversed, so 0 is its end.
  useLayoutEffect(() => box.current?.scrollTo(0, 0), [ownLatest]);
  const placed = useRef(false);
  useLayoutEffect(() => {
    if (!ready || placed.current || !box.current || !firstUnread.current) return;
    placed.current = true;
    box.current.scrollTop += firstUnread.current.getBoundingClientRect().top - box.current.getBoundingClientRect().top;
  }, [ready]);
  return { box, firstUnread };
}

/** `preface` stands above the first message. */
export function Messages({ conversation, preface }: { conversation: ViewConversation; preface?: string }) {
  const { view, entries } = useGame();
  const { messages, heard, seeking, lookBack } = useMessages(conversation);
  const end = useReading(conversation, !seeking);
  const [readBefore] = useState(conversation.unread > 0 ? conversation.heard - conversation.unread : undefined);
  const firstNew = readBefore === undefined ? undefined : heard.at(readBefore - conversation.heard);
  const [newestAtFirst] = useState(entries.at(-1)?.number ?? 0);
  const ownLatest = messages.filter(({ seat, number }) => seat === view.me && number > newestAtFirst).at(-1);
  const { box, firstUnread } = usePlace(!seeking, ownLatest?.number);
  const lastWithEarlierHolder =
    conversation.channel === "letter" ? messages.at(-conversation.exchanged - 1) : undefined;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div ref={box} class="scroll" role="log" aria-label="Messages" tabIndex={0}>
      <div>
        {preface && <small>{preface}</small>}
        {lookBack && (
          <button type="button" aria-disabled={seeking} onClick={lookBack}>
            Look further back
          </button>
        )}
        {messages.length === 0 && !seeking && <p class="quiet">{lookBack ? "Nothing lately." : "Nothing yet."}</p>}
        <ul class="entries">
          {messages.map((entry) => (
            <Fragment key={entry.number}>
              {entry === firstNew && (
                <li ref={firstUnread} class="fresh">
                  New
                </li>
              )}
              <LogEntry entry={{ ...entry, secret: false }} />
              {entry === lastWithEarlierHolder && (
                <li class="fresh">A seat has changed hands since the letters above</li>
              )}
            </Fragment>
          ))}
        </ul>
        <div ref={end} class="end-marker" />
      </div>
    </div>
  );
}
