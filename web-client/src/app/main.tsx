import { options, render } from "preact";
import { guardAgainstDoubleTaps } from "../ui/tap-guard";
import { App } from "./app";

/** Redraws, and then scrolls so that the field being typed in is where it was. Safari does not do so by itself. */
function redrawHoldingStill(redraw: () => void) {
  const field = document.activeElement;
  const top = field?.matches("textarea, input, select") ? field.getBoundingClientRect().top : undefined;
  redraw();
  if (top !== undefined && field?.isConnected) scrollBy(0, field.getBoundingClientRect().top - top);
}

function keepFilesForOffline() {
  const own = document.querySelectorAll("script[src], link[rel=modulepreload], link[rel=stylesheet], link[rel=icon]");
  const files = Array.from(own, (tag) => ["file", tag.getAttribute("src") ?? tag.getAttribute("href") ?? ""]);
  // Plain http has no workers, and the client does as well without one while there is a signal.
  navigator.serviceWorker?.register(`/worker.js?${new URLSearchParams(files)}`).catch(() => {});
}

options.debounceRendering = (redraw) => queueMicrotask(() => redrawHoldingStill(redraw));
guardAgainstDoubleTaps();
render(<App />, document.getElementById("app") ?? document.body);
addEventListener("load", keepFilesForOffline);
