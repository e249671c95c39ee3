import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { useScrollIntoView } from "./use-scroll-into-view";

const SubjectContext = createContext("");

/** What a form or button is about, as text to compare: its own `subject`, and that of each Subject around it. */
export const useSubject = (subject: unknown) => useContext(SubjectContext) + JSON.stringify([subject]);

/** Withdraws any question inside it when `value` changes. */
export const Subject = ({ value, children }: { value: unknown; children: ComponentChildren }) => (
  <SubjectContext.Provider value={useSubject(value)}>{children}</SubjectContext.Provider>
);

let withdrawOpenQuestion = () => {};

/** A question to put before `onYes`. One is open at a time, and only while its words and its subject stay the same. */
export function useConfirmation(question: string | undefined, subject: string, onYes: () => void) {
  const [asked, setAsked] = useState<string>();
  const [withdrawn, setWithdrawn] = useState(false);
  const about = JSON.stringify([question, subject]);
  const open = asked === about;
  const shown = useScrollIntoView<HTMLDivElement>(open, "nearest");
  const close = () => {
    setAsked(undefined);
    setWithdrawn(false);
  };
  useLayoutEffect(() => {
    if (asked === undefined || open) return;
    setAsked(undefined);
    setWithdrawn(true);
  }, [asked, open]);
  const ask = () => {
    withdrawOpenQuestion = close;
    setAsked(about);
  };
  const agree = () => {
    close();
    onYes();
  };
  const prompt = open ? (
    <div ref={shown} class="confirm row">
      <p role="alert">{question}</p>
      <button type="button" class="primary" onClick={agree}>
        Yes, go ahead
      </button>
      <button type="button" onClick={close}>
        Cancel
      </button>
    </div>
  ) : (
    withdrawn && (
      <p class="refusal" role="alert">
        This changed while you were deciding, so nothing was sent. Read it again.
      </p>
    )
  );
  const goAhead = () => {
    withdrawOpenQuestion();
    if (question) ask();
    else agree();
  };
  return { open, goAhead, close, prompt };
}
