import { useState } from "preact/hooks";
import { Copyable } from "./copyable";

type Props = {
  label: string;
  text: string;
  link: string;
  /** The link lets its holder in, so it must not pass through another site's address. */
  admits?: boolean;
};

/** Hands a line and a link to the device's own list of apps, or else offers the usual ways to send them. */
export function Share({ label, text, link, admits }: Props) {
  const [open, setOpen] = useState(false);
  const message = `${text} ${link}`;
  const encoded = encodeURIComponent(message);
  const share = () => {
    if (open || !navigator.share) return setOpen(!open);
    // The other two mean that he has cancelled, or tapped twice.
    navigator.share({ text, url: link }).catch(({ name }) => setOpen(!/^(Abort|InvalidState)Error$/.test(name)));
  };
  return (
    <>
      <button type="button" aria-expanded={open || !navigator.share ? open : undefined} onClick={share}>
        {label}
      </button>
      {open && (
        <div class="preview handout">
          <p>{text}</p>
          <Copyable label="Message to send" text={message} />
          <div class="row">
            <a
              class="button"
              href={`${admits ? "whatsapp://send" : "https://wa.me/"}?text=${encoded}`}
              target={admits ? undefined : "_blank"}
              rel="noreferrer"
            >
              WhatsApp
            </a>
            <a class="button" href={`mailto:?body=${encoded}`}>
              Email
            </a>
          </div>
        </div>
      )}
    </>
  );
}
