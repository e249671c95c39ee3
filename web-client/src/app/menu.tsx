import { useState } from "preact/hooks";
import { unreadIn } from "../features/talk/conversations";
import { awaitedIn } from "../game/action";
import { pageOf } from "../game/actions";
import { useGame } from "../game/game";
import { type PageName, pageNames } from "../game/page-names";
import { useBackToClose } from "../ui/back-to-close";
import { Icon } from "../ui/icon";
import { Badge } from "../ui/layout";
import { href } from "../ui/route";
import { useHeightAs } from "../ui/use-height";
import { useWords } from "../ui/words";
import { pages } from "./pages";

const onThePhonesBar = 4;

/** Down the side of a wide screen. A phone has the first few along its foot, and the rest behind "More". */
export function Menu({ current }: { current: PageName }) {
  const words = useWords();
  const { id, view } = useGame();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  useBackToClose(open, close);
  const waiting = (name: PageName) => awaitedIn(view).filter((each) => name === "desk" || pageOf(each) === name).length;
  const rest = pageNames.slice(onThePhonesBar).filter((name) => name !== "notebook" || view.me !== "spectator");
  const behind = rest.reduce((sum, name) => sum + waiting(name), 0);
  const link = (name: PageName) => (
    <a
      key={name}
      href={href({ campaign: id, page: name })}
      aria-current={name === current ? "page" : undefined}
      onClick={close}
    >
      <Icon name={name} />
      <span>{words.reword(pages[name].title)}</span>
      <Badge count={waiting(name)} of="waiting" />
      {name === "talk" && <Badge count={unreadIn(view)} of="unread" />}
    </a>
  );
  return (
    <nav class="menu" aria-label="Pages" onKeyDown={({ key }) => key === "Escape" && close()}>
      <div class="bar" ref={useHeightAs<HTMLDivElement>("--menu-height")}>
        {pageNames.slice(0, onThePhonesBar).map(link)}
        <button
          type="button"
          class={rest.includes(current) ? "more here" : "more"}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Icon name="more" />
          <span>More</span>
          {behind > 0 ? <Badge count={behind} of="waiting" /> : <Badge count={unreadIn(view)} of="unread" />}
        </button>
      </div>
      <div class={open ? "rest open" : "rest"}>{rest.map(link)}</div>
      {open && <div class="veil" aria-hidden="true" onClick={close} />}
    </nav>
  );
}
