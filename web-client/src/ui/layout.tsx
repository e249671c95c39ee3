import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useExplanation } from "./term";
import { useHeightAs } from "./use-height";

type PanelProps = { title: string; tag?: ComponentChildren; secret?: boolean; children?: ComponentChildren };

export const Panel = ({ title, tag, secret, children }: PanelProps) => (
  <section class={secret ? "panel secret" : "panel"} aria-label={title}>
    <header>
      <h2>{title}</h2>
      {secret && <Tag tone="secret">Secret</Tag>}
      {tag}
    </header>
    {children}
  </section>
);

export const Tag = ({ tone = "", children }: { tone?: string; children: ComponentChildren }) => (
  <span class={`tag ${tone}`}>{children}</span>
);

export const Badge = ({ count, of }: { count: number; of: string }) =>
  count > 0 ? (
    <span class="badge">
      {count}
      <span class="visually-hidden"> {of}</span>
    </span>
  ) : null;

function Fact({ term, value }: { term: string; value: ComponentChildren }) {
  const { handle, note } = useExplanation(term);
  return (
    <div>
      <dt>{handle}</dt>
      <dd>{value}</dd>
      {note && <dd class="wide">{note}</dd>}
    </div>
  );
}

/** Pairs of a term and its value. A pair with nothing to say is left out, and a term of the rules explains itself. */
export const Facts = ({ facts }: { facts: [string, ComponentChildren][] }) => (
  <dl class="facts">
    {facts
      .filter(([, value]) => value || value === 0)
      .map(([term, value]) => (
        <Fact key={term} term={term} value={value} />
      ))}
  </dl>
);

export const Lines = ({ lines }: { lines: string[] }) => (
  <ul class="plain">
    {lines.map((line, index) => (
      <li key={index}>{line}</li>
    ))}
  </ul>
);

type MastheadProps = { title: string; of?: string; children?: ComponentChildren };

/** It names the tab too: the page's `title`, and what it is a page `of`. */
export function Masthead({ title, of = "Despatch Box", children }: MastheadProps) {
  useEffect(() => {
    document.title = `${title} · ${of}`;
  }, [title, of]);
  return (
    <header class="masthead" ref={useHeightAs("--masthead-height")}>
      <a href="#page=lobby" class="brand" aria-label="Despatch Box: all my campaigns">
        <img src="/icon.svg" alt="" width="32" height="32" />
        <span>Despatch Box</span>
      </a>
      {children}
    </header>
  );
}

/** What stands in for an answer until it comes, or says why it has not. */
export const Loading = ({ what, refusal }: { what: string; refusal?: string }) =>
  refusal ? (
    <p class="refusal" role="alert">
      {refusal}
    </p>
  ) : (
    <p class="quiet" role="status">
      Sending for {what}…
    </p>
  );

/** Holds a table of numbers, which scrolls by itself if large text and large sums make it wider than the screen. */
export const TableScroller = ({ label, children }: { label: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
  <section class="table-scroller" aria-label={label} tabIndex={0}>
    {children}
  </section>
);
