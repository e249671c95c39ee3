import { type ComponentChildren, h } from "preact";
import { useMemo } from "preact/hooks";

/** What to draw inside an element, given its `data-` attributes. `undefined` keeps its own, and `null` leaves it out. */
export type Filler = (data: DOMStringMap) => ComponentChildren;

function drawn(node: Node, fill: Filler): ComponentChildren {
  if (!(node instanceof HTMLElement)) return node.textContent;
  const filling = fill(node.dataset);
  if (filling === null) return null;
  const attributes = Object.fromEntries(Array.from(node.attributes, ({ name, value }) => [name, value]));
  return h(node.localName, attributes, filling ?? Array.from(node.childNodes, (child) => drawn(child, fill)));
}

/** The paper as the server has set it, with components in the places that it has left for them. */
export function Paper({ html, fill = () => undefined }: { html: string; fill?: Filler }) {
  const article = useMemo(() => new DOMParser().parseFromString(html, "text/html").body.firstElementChild, [html]);
  return <>{article && drawn(article, fill)}</>;
}
