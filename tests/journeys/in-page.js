// Runs in the browser, after Testing Library. A path is a list of queries, each inside what the last one found.
const { queryAllByRole, queryAllByLabelText, queryAllByText } = window.TestingLibraryDom;

const matcher = (words) => (words?.pattern ? new RegExp(words.pattern) : words);

function findIn(scope, { role, name, label, text, css }) {
  if (role) return queryAllByRole(scope, role, { name: matcher(name) });
  if (label) return queryAllByLabelText(scope, matcher(label));
  if (text) return queryAllByText(scope, matcher(text));
  return [...scope.querySelectorAll(css)];
}

const find = (path) =>
  path.reduce((scopes, query) => scopes.flatMap((scope) => findIn(scope, query)), [document.body])[0];

let lastPlace;

/** Where a finger would land on it, once it stands still and nothing is in the way. Otherwise, why it cannot. */
function aim(path) {
  const element = find(path);
  if (!element) return { hindrance: "it is not there" };
  if (element.matches(":disabled, [aria-disabled=true]")) return { hindrance: "it is disabled" };
  if (document.documentElement.classList.contains("tap-guard")) return { hindrance: "it would be a double tap" };
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  const hit = document.elementFromPoint(x, y);
  // A drawing works out for itself what a tap means.
  if (!(element.ownerSVGElement ?? element).contains(hit)) {
    element.scrollIntoView({ block: "center", behavior: "instant" });
    return { hindrance: `it is behind ${hit?.outerHTML.slice(0, 100) ?? "the edge of the screen"}` };
  }
  const before = lastPlace;
  lastPlace = `${x} ${y}`;
  return before === lastPlace ? { x, y } : { hindrance: "it is moving" };
}

const faults = [];
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason}`));
addEventListener("securitypolicyviolation", ({ violatedDirective }) => faults.push(`CSP: ${violatedDirective}`));

window.journey = {
  aim,
  textOf: (path) => find(path)?.textContent ?? null,
  find,
  inspect: () => ({ faults: faults.splice(0), overflow: document.documentElement.scrollWidth - innerWidth }),
};
