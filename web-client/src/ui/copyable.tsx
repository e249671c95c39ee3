import { useRef, useState } from "preact/hooks";
import { Field } from "./fields";

export function Copyable({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  const copy = () => {
    input.current?.select();
    // navigator.clipboard is missing on plain http.
    if (document.execCommand("copy")) setCopied(text);
  };
  return (
    <Field label={label}>
      {(id) => (
        <div class="joined">
          <input id={id} ref={input} type="text" readOnly value={text} />
          <button type="button" onClick={copy}>
            {copied === text ? "Copied" : "Copy"}
          </button>
        </div>
      )}
    </Field>
  );
}
