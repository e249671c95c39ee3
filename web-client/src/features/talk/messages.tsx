import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { ViewConversation } from "../../net/protocol";
import { LogEntry } from "../log/entries";
import { useMessages, useReading } from "./conversations";

export function Messages({ conversation }: { conversation: ViewConversation }) {
  const { messages, heard, seeking, lookBack } = useMessages(conversation);
  const end = useReading(conversation, !seeking);
  const [readBefore] = useState(conversation.unread > 0 ? conversation.heard - conversation.unread : undefined);
  const firstNew = readBefore === undefined ? undefined : heard.at(readBefore - conversation.heard);
  const lastWithEarlierHolder =
    conversation.channel === "letter" ? messages.at(-conversation.exchanged - 1) : undefined;
  return (
    <div class="scroll">
      <div role="log">
        {lookBack && (
          <button type="button" aria-disabled={seeking} onClick={lookBack}>
            Look further back
          </button>
        )}
        {messages.length === 0 && !seeking && <p class="quiet">{lookBack ? "Nothing lately." : "Nothing yet."}</p>}
        <ul class="entries">
          {messages.map((entry) => (
            <Fragment key={entry.number}>
              {entry === firstNew && <li class="fresh">New</li>}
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
