import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useGame, useQuery } from "../../game/game";
import { Field } from "../../ui/fields";
import { Loading } from "../../ui/layout";
import { Paper } from "./paper";

// A blog has none of our styles. These travel well, and leave the typeface, the colours and the width to its theme.
const portable = ["text-align", "text-transform", "font-style", "font-variant-caps", "font-weight"];
const largestEm = 2.5;

function ownStyle(element: Element) {
  const [own, outer] = [getComputedStyle(element), getComputedStyle(element.parentElement ?? element)];
  const changed = portable.filter((name) => own.getPropertyValue(name) !== outer.getPropertyValue(name));
  const em = Math.min(largestEm, Number.parseFloat(own.fontSize) / Number.parseFloat(outer.fontSize));
  return [
    ...changed.map((name) => `${name}:${own.getPropertyValue(name)}`),
    em === 1 ? "" : `font-size:${em.toFixed(2)}em`,
  ];
}

function portableCopy(paper: Element) {
  const copy = paper.cloneNode(true) as HTMLElement;
  const originals = paper.querySelectorAll("*");
  copy.querySelectorAll<HTMLElement>("*").forEach((element, index) => {
    element.removeAttribute("class");
    const style = ownStyle(originals.item(index)).filter(Boolean);
    if (style.length > 0 && !element.matches("b, i, em, strong")) element.style.cssText = style.join(";");
    if (element.matches("[aria-hidden], div:empty")) element.remove();
  });
  return copy.innerHTML.replace(/\s*\n\s*(?![^<]*<\/code>)/g, " ").trim();
}

/** The month as the public would read it, whether or not the Gazette is published. */
export function BlogCopy({ month }: { month: string }) {
  const { name, entries } = useGame();
  const { value, refusal, current } = useQuery({ kind: "gazette", month, as_published: true }, [
    entries.at(-1)?.number,
  ]);
  const proof = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const [html, setHtml] = useState("");
  const [copied, setCopied] = useState("");
  useLayoutEffect(() => {
    const paper = proof.current?.firstElementChild;
    if (paper) setHtml(portableCopy(paper));
  }, [value, current, name]);
  // navigator.clipboard is missing on plain http. A blog's visual editor takes the one form, and its HTML view the other.
  const copy = () => {
    box.current?.select();
    if (document.execCommand("copy")) setCopied(html);
  };
  const fillClipboard = (event: ClipboardEvent) => {
    for (const type of ["text/html", "text/plain"]) event.clipboardData?.setData(type, html);
    event.preventDefault();
  };
  if (!value || !current) return <Loading what="the copy" refusal={refusal} />;
  return (
    <>
      <p>
        This is the month without secrets or club notices. Paste it into a post, and add the map that you save below.
      </p>
      <Field label="The month as HTML">
        {(id) => <textarea id={id} ref={box} readOnly rows={3} value={html} onCopy={fillClipboard} />}
      </Field>
      <button type="button" class="primary" onClick={copy}>
        {copied === html ? "Copied" : "Copy"}
      </button>
      <div hidden ref={proof}>
        <Paper html={value.html} fill={(data) => ("campaign" in data ? name : undefined)} />
      </div>
    </>
  );
}
