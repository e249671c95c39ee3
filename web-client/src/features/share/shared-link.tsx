import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Copyable } from "../../ui/copyable";
import { lazy } from "../../ui/lazy";
import { Share } from "../../ui/share";

const QrCode = lazy(() => import("./qr-code").then((part) => part.QrCode));

const isLocal = (link: string) => /^https?:\/\/(localhost|127[.\d]+|\[::1\])[:/]/.test(link);

type Props = { label: string; link: string; text: string; children?: ComponentChildren };

/** A link to copy, to send with `text`, or to show across a table. `children` are more buttons for its row. */
export function SharedLink({ label, link, text, children }: Props) {
  const [showsCode, setShowsCode] = useState(false);
  return (
    <>
      <Copyable label={label} text={link} />
      <div class="row">
        <Share admits label="Share" text={text} link={link} />
        <button type="button" aria-expanded={showsCode} onClick={() => setShowsCode(!showsCode)}>
          QR code
        </button>
        {children}
        {showsCode && <QrCode label="The link as a QR code" link={link} />}
        {showsCode && isLocal(link) && (
          <p class="handout problem">No phone can open this address. Open this page at the one that members use.</p>
        )}
      </div>
    </>
  );
}
