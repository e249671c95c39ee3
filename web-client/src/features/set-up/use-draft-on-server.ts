import { useEffect, useRef, useState } from "preact/hooks";
import { useDraft, useGame } from "../../game/game";
import { type Opening, Refusal, type ViewDraft } from "../../net/protocol";
import { messageOf } from "../../ui/use-attempt";

const pauseMs = 700;

/** Edits that the server has yet to store, and the revision on which they were made. */
type Unsaved = { opening: Opening; revision: number };

/** The organiser's draft. Each edit is kept in this tab at once, and on the server when he pauses. */
export function useDraftOnServer(stored: ViewDraft) {
  const { connection, view, drafts } = useGame();
  const window = view.calendar.window_id;
  const key = `set-up ${window}`;
  const [unsaved, write] = useDraft<Unsaved | undefined>(key, undefined);
  const [refusal, setRefusal] = useState<Refusal>();
  const saving = useRef(false);
  const latest = () => drafts.get(key) as Unsaved | undefined;

  async function save() {
    const sent = latest();
    if (!sent || saving.current) return;
    saving.current = true;
    try {
      await connection.send({ kind: "save_set_up", window, ...sent });
      const now = latest();
      write(now === sent ? undefined : now && { ...now, revision: sent.revision + 1 });
      setRefusal(undefined);
    } catch (failure) {
      setRefusal(failure instanceof Refusal ? failure : new Refusal("", messageOf(failure)));
    }
    saving.current = false;
  }

  useEffect(() => {
    const timer = setTimeout(save, pauseMs);
    return () => clearTimeout(timer);
  }, [unsaved]);
  // He may turn to another page before the pause is over.
  useEffect(() => () => void save(), []);

  function settle(kept: Unsaved | undefined) {
    setRefusal(undefined);
    write(kept);
  }

  return {
    opening: unsaved?.opening ?? stored.opening,
    edit: (opening: Opening) => write({ opening, revision: latest()?.revision ?? stored.revision }),
    saved: !unsaved,
    refusal: unsaved && refusal,
    /** The two ways out when another device has saved meanwhile. */
    keepMine: () => settle(unsaved && { ...unsaved, revision: stored.revision }),
    takeTheOther: () => settle(undefined),
  };
}
