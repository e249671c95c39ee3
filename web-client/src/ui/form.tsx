import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useConfirmation, useSubject } from "./confirmation";
import { slowRepeatMs } from "./tap-guard";
import { useAttempt, type Work } from "./use-attempt";

export const Refused = ({ message }: { message?: string }) =>
  message ? (
    <p class="refusal" role="alert">
      {message}
    </p>
  ) : null;

type Asks = {
  /** A question to put before anything is done. */
  confirm?: string;
  /** What would be sent, and whatever else the question is about. A change in it withdraws the question. */
  subject?: unknown;
};

type FormProps = Asks & {
  submit: string;
  onSubmit: Work;
  receipt?: string;
  /** It stands beside a form that is more often wanted. */
  secondary?: boolean;
  /** Why it cannot be sent as it stands, to be said when somebody tries. */
  problem?: string;
  children?: ComponentChildren;
};

/** Once sent, it sends nothing more until it is edited or its subject changes. */
export function Form({ submit, onSubmit, receipt, secondary, confirm, subject, problem, children }: FormProps) {
  const attempt = useAttempt();
  const about = useSubject(subject);
  const confirmation = useConfirmation(confirm, about, () => attempt.run(onSubmit));
  const sentAbout = useRef<string>();
  sentAbout.current = attempt.succeeded ? (sentAbout.current ?? about) : undefined;
  const sent = sentAbout.current === about;
  const submitted = (event: Event) => {
    event.preventDefault();
    if (attempt.busy || sent) return;
    if (problem) attempt.run(() => Promise.reject(problem));
    else confirmation.goAhead();
  };
  const edited = () => {
    confirmation.close();
    attempt.reset();
  };
  // An edit made with a button, such as Clear, raises no input event.
  const clicked = ({ target }: Event) => {
    if (attempt.busy && target instanceof HTMLButtonElement && target.type === "button") edited();
  };
  return (
    <form onSubmit={submitted} onInput={edited} onClickCapture={clicked}>
      {children}
      <Refused message={attempt.refusal} />
      <div class="row">
        <button type="submit" class={secondary ? undefined : "primary"} aria-disabled={attempt.busy}>
          {submit}
        </button>
        <span class="quiet" role="status">
          {attempt.busy ? "Sending…" : sent && receipt}
        </span>
      </div>
      {confirmation.prompt}
    </form>
  );
}

type ButtonProps = Asks & {
  label: string;
  onPress: Work;
  primary?: boolean;
  /** It leads to another page. */
  navigates?: boolean;
  pressed?: boolean;
};

/** A button that asks the server for something, and shows a refusal beside itself. */
export function Button({ label, onPress, primary, navigates, pressed, confirm, subject }: ButtonProps) {
  const attempt = useAttempt();
  const { open, goAhead, prompt } = useConfirmation(confirm, useSubject(subject), () => attempt.run(onPress));
  // Or a second press, by a key or at the far end of the button, would restart the clock that the first stopped.
  const resting = attempt.busy || attempt.succeeded;
  useLayoutEffect(() => {
    if (!attempt.succeeded) return;
    const timer = setTimeout(attempt.reset, slowRepeatMs);
    return () => clearTimeout(timer);
  }, [attempt.succeeded]);
  return (
    <>
      <button
        type="button"
        class={primary ? "primary" : navigates ? "page-link" : undefined}
        aria-disabled={resting}
        aria-pressed={pressed}
        aria-expanded={confirm ? open : undefined}
        data-asks={Boolean(confirm)}
        onClick={() => resting || goAhead()}
      >
        {label}
      </button>
      {prompt}
      <Refused message={attempt.refusal} />
    </>
  );
}
