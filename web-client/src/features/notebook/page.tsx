import { useLayoutEffect, useState } from "preact/hooks";
import { useGame } from "../../game/game";
import { useHideSecrets } from "../../game/hide-secrets";
import { counted } from "../../ui/format";
import { Loading, Panel } from "../../ui/layout";
import { type Notebook, notebookOf } from "./notebook";

export function NotebookPage() {
  const { id, person } = useGame();
  const { hidden } = useHideSecrets();
  return (
    <div class="notebook narrow fills">
      <Panel title="Notebook" secret>
        {hidden ? (
          <p class="quiet">Your notebook is shut while secrets are hidden.</p>
        ) : person ? (
          <Leaf notebook={notebookOf(id, person.keeper, person.token)} />
        ) : (
          <p class="quiet">A notebook is a member’s own, so no link opens it. Sign in to read yours.</p>
        )}
      </Panel>
    </div>
  );
}

function standingOf({ room, unsaved, trouble, merged, text }: Notebook) {
  if (room < 0) return `Too long by ${counted(-room, "character")}. It is kept on this device until you shorten it.`;
  if (unsaved) return trouble ? `Kept on this device, and not yet saved. ${trouble}` : "Saving…";
  if (merged) return "Saved, together with what you wrote on another device.";
  return text ? "Saved." : "";
}

function Leaf({ notebook }: { notebook: Notebook }) {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    notebook.changed = () => redraw({});
    notebook.sync();
    return () => {
      notebook.changed = undefined;
      notebook.merged = false;
    };
  }, [notebook]);
  const { stored, text, room, trouble, unsaved } = notebook;
  if (!stored) return <Loading what="your notebook" refusal={trouble} />;
  const most = stored.most_characters;
  const amiss = room < 0 || (unsaved && trouble);
  return (
    <>
      <textarea
        aria-label="Your notes"
        placeholder="Who promised what, and where the enemy was last seen. No other member can read this."
        value={text}
        onInput={(event) => notebook.write(event.currentTarget.value)}
      />
      <footer>
        <small class={amiss ? "problem" : undefined} role={amiss ? "alert" : undefined}>
          {standingOf(notebook)}
        </small>
        <small>
          {(most - room).toLocaleString("en-GB")} of {most.toLocaleString("en-GB")} characters
        </small>
      </footer>
    </>
  );
}
