import { useLayoutEffect, useState } from "preact/hooks";

let show: (message: string) => void = () => {};

/** For a refusal whose form has left the page, as when the division closed just before the vote arrived. */
export const showToast = (message: string) => show(message);

export function Toast() {
  const [message, setMessage] = useState("");
  useLayoutEffect(() => {
    show = setMessage;
  }, []);
  if (!message) return null;
  return (
    <div class="toast refusal" role="alert">
      <p>{message}</p>
      <button type="button" onClick={() => setMessage("")}>
        Dismiss
      </button>
    </div>
  );
}
