import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useBackToClose } from "../../ui/back-to-close";

type Props = {
  title: string;
  subtitle?: string;
  /** It keeps one height, so that nothing in it shifts as its foot grows. */
  tall?: boolean;
  back?(): void;
  close(): void;
  children: ComponentChildren;
};

/** Lies over the page, where the thumb is, and stays still whatever happens beneath it. */
export function BottomSheet({ title, subtitle, tall, back, close, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useBackToClose(true, close);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    return () => shown?.close();
  }, []);
  return (
    <dialog ref={dialog} class={tall ? "sheet tall" : "sheet"} aria-label={title} onCancel={close}>
      <header>
        <div>
          <h2>{title}</h2>
          {subtitle && <p class="quiet">{subtitle}</p>}
        </div>
        <button type="button" onClick={back ?? close}>
          {back ? "Back" : "Close"}
        </button>
      </header>
      {children}
    </dialog>
  );
}
