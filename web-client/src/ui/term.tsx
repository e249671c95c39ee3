import { useState } from "preact/hooks";
import { glossary } from "./glossary";
import { href } from "./route";
import { useWords } from "./words";

/** A link into the manual that stays inside the campaign, if one is open. */
export function helpLink(help: string, section = "") {
  const campaign = new URLSearchParams(location.hash.slice(1)).get("campaign");
  return href({ ...(campaign && { campaign }), page: "help", help, section });
}

/** A term as a button, and the note that it opens. A term that the glossary lacks stays plain text. */
export function useExplanation(name: string, label = name) {
  const words = useWords();
  const [open, setOpen] = useState(false);
  const [section, text] = glossary.get(name) ?? [];
  if (!text) return { handle: label };
  return {
    handle: (
      <button type="button" class="term" aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
      </button>
    ),
    note: open && (
      <span class="note">
        {words.reword(text)} <a href={helpLink("rules", section)}>Read the rule</a>
      </span>
    ),
  };
}

export function Term({ name, label }: { name: string; label?: string }) {
  const { handle, note } = useExplanation(name, label);
  return (
    <span>
      {handle}
      {note}
    </span>
  );
}
