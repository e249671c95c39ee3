import { useLayoutEffect, useRef } from "preact/hooks";

// Each open sheet has an entry in the browser's history, at the page's own address. One that is closed by other means
// leaves its entry for the next, since going back takes time and would race a link that was pressed in the sheet.
const closers: (() => void)[] = [];

const here = () => ({ depth: Number(history.state?.sheets ?? 0), address: location.href });
let last = here();

addEventListener("popstate", () => {
  const left = last;
  last = here();
  if (left.address !== last.address || left.depth <= last.depth) return;
  const closing = closers.slice(last.depth).reverse();
  // That entry was left over, and Back must always do something.
  if (closing.length === 0) history.back();
  for (const close of closing) close();
});

/** Has the browser's Back button close a sheet, or anything else that lies over the page, while it is `open`. */
export function useBackToClose(open: boolean, close: () => void) {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (!open) return;
    const closer = () => latest.current();
    closers.push(closer);
    if (here().depth < closers.length) history.pushState({ sheets: closers.length }, "");
    last = here();
    return () => closers.splice(closers.indexOf(closer), 1);
  }, [open]);
}
