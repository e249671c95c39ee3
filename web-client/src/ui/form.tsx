import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { showToast } from "./toast";

type Work = () => Promise<unknown>;

export const messageOf = (failure: unknown) => (failure instanceof Error ? failure.message : String(failure));

export function useAttempt() {
  const [state, setState] = useState<{ busy?: boolean; succeeded?: boolean; refusal?: string }>({});
  const shown = useRef(true);
  useLayoutEffect(
    () => () => {
      shown.current = false;
    },
    [],
  );
  async function run(work: Work) {
    if (state.busy) return;
    setState({ busy: true });
    try {
      await work();
      setState({ succeeded: true });
    } catch (failure) {
      if (shown.current) setState({ refusal: messageOf(failure) });
      else showToast(messageOf(failure));
    }
  }
  return { ...state, run, reset: () => setState(({ busy }) => ({ busy })) };
}

export const Refused = ({ message }: { message?: string }) =>
  message ? (
    <p class="refusal" role="alert">
      {message}
    </p>
  ) : null;

function Confirmation({ question, onYes, onNo }: { question?: string; onYes(): void; onNo(): void }) {
  return (
    <div class="confirm row">
      <p role="alert">{question}</p>
      <button type="button" class="primary" onClick={onYes}>
        Yes, go ahead
      </button>
      <button type="button" onClick={onNo}>
        Cancel
      </button>
    </div>
  );
}

type FormProps = { submit: string; onSubmit: Work; receipt?: string; confirm?: string; children?: ComponentChildren };

export function Form({ submit, onSubmit, receipt, confirm, children }: FormProps) {
  const attempt = useAttempt();
  const [asking, setAsking] = useState(false);
  const go = () => {
    setAsking(false);
    attempt.run(onSubmit);
  };
  const submitted = (event: Event) => {
    event.preventDefault();
    if (confirm) setAsking(true);
    else go();
  };
  const edited = () => {
    setAsking(false);
    attempt.reset();
  };
  return (
    <form onSubmit={submitted} onInput={edited}>
      {children}
      <Refused message={attempt.refusal} />
      <div class="row">
        <button type="submit" class="primary" aria-disabled={attempt.busy}>
          {submit}
        </button>
        <span class="quiet" role="status">
          {attempt.busy ? "Sending…" : attempt.succeeded && receipt}
        </span>
      </div>
      {asking && <Confirmation question={confirm} onYes={go} onNo={() => setAsking(false)} />}
    </form>
  );
}

type ButtonProps = {
  label: string;
  onPress: Work;
  primary?: boolean;
  /** It leads to another page. */
  navigates?: boolean;
  pressed?: boolean;
  /** A question to put before anything is done. */
  confirm?: string;
};

/** A button that asks the server for something, and shows a refusal beside itself. */
export function Button({ label, onPress, primary, navigates, pressed, confirm }: ButtonProps) {
  const attempt = useAttempt();
  const [asking, setAsking] = useState(false);
  const go = () => {
    setAsking(false);
    attempt.run(onPress);
  };
  return (
    <>
      <button
        type="button"
        class={primary ? "primary" : navigates ? "page-link" : undefined}
        aria-disabled={attempt.busy}
        aria-pressed={pressed}
        aria-expanded={confirm ? asking : undefined}
        onClick={confirm ? () => setAsking(!asking) : go}
      >
        {label}
      </button>
      {asking && <Confirmation question={confirm} onYes={go} onNo={() => setAsking(false)} />}
      <Refused message={attempt.refusal} />
    </>
  );
}
