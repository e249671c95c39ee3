import { useGame } from "../../game/game";
import { useHideSecrets } from "../../game/hide-secrets";
import { GameProvider } from "../../game/provider";
import { useSeat } from "../../game/use-seat";
import type { LobbyListing } from "../../net/protocol";
import { counted, inWords, monthName } from "../../ui/format";
import { Tag } from "../../ui/layout";
import { href } from "../../ui/route";
import { WindowDeadline } from "../clock/deadlines";
import { When } from "../clock/time";
import { Awaited } from "../desk/month-strip";
import { type Role, TodoLinks, todosOf, useRoleTitles } from "../desk/todo-list";
import { Unseen } from "../log/news";
import { unreadIn } from "../talk/conversations";

/** As the list of campaigns gave it. */
export function Summary({ listing }: { listing: LobbyListing }) {
  const { month, window, deadline, awaited } = listing;
  return (
    <p>
      {month && `${monthName(month)} · ${inWords(window)}`}
      {deadline !== undefined && (
        <>
          {" · closes "}
          <When at={deadline} />
        </>
      )}{" "}
      {awaited && <Tag tone="urgent">Waits on you</Tag>}
    </p>
  );
}

/** What waits on me in one campaign, kept up to date by a socket of its own. */
export function LiveSummary({ listing }: { listing: LobbyListing }) {
  const { state, game } = useSeat({ campaign: listing.campaign });
  return (
    <>
      {state.status === "offline" && (
        <p class="problem" role="status">
          Offline, so this may be out of date. Reconnecting…
        </p>
      )}
      {game ? (
        <GameProvider game={game}>
          <LiveDetails />
        </GameProvider>
      ) : (
        <Summary listing={listing} />
      )}
    </>
  );
}

function LiveDetails() {
  const { id, view } = useGame();
  const { hidden } = useHideSecrets();
  const { month_name, window, held_up_by } = view.calendar;
  const roles: Role[] = hidden ? ["member"] : ["member", "commander"];
  const awaited = held_up_by.includes(view.me) || roles.some((role) => todosOf(view, role).length > 0);
  return (
    <>
      <p>
        {month_name} · {inWords(window)} {awaited && <Tag tone="urgent">Waits on you</Tag>}
      </p>
      <WindowDeadline />
      {roles.map((role) => (
        <Todos key={role} as={role} />
      ))}
      {unreadIn(view) > 0 && (
        <a class="button page-link" href={href({ campaign: id, page: "talk" })}>
          Read {counted(unreadIn(view), "message")}
        </a>
      )}
      <Awaited />
      <h4>Since you last looked</h4>
      <Unseen most={3} />
    </>
  );
}

function Todos({ as: role }: { as: Role }) {
  const title = useRoleTitles()[role];
  const todos = todosOf(useGame().view, role);
  if (todos.length === 0) return null;
  return (
    <section class={`role ${role}`} aria-label={title}>
      <h4>
        {title} {role === "commander" && <Tag tone="secret">Secret</Tag>}
      </h4>
      <TodoLinks actions={todos} />
    </section>
  );
}
