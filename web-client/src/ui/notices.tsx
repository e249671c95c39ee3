import { useLayoutEffect, useState } from "preact/hooks";

let show: (message: string) => void = () => {};

/** For a refusal whose form has left the page, as when the division closed just before the vote arrived. */
export const announce = (message: string) => show(message);

export function Notices() {
  const [message, setMessage] = useState("");
  useLayoutEffect(() => {
    show = setMessage;
  }, []);
  if (!message) return null;
  return (
    <div class="notice refusal" role="alert">
      <p>{message}</p>
      <button type="button" onClick={() => setMessage("")}>
        Dismiss
      </button>
    </div>
  );
}
