import type { ComponentChildren } from "preact";
import { useGame } from "../../game/game";
import type { Window } from "../../net/protocol";
import { counted } from "../../ui/format";
import { Facts, Lines } from "../../ui/layout";
import { Term } from "../../ui/term";
import { useWords } from "../../ui/words";
import { WindowDeadline } from "../clock/deadlines";
import { monogramsOf } from "../house/monograms";

/** In the order in which they come. One that is `rare` is shown only while it lasts. */
const steps: Record<Exclude<Window, "ended">, { name: string; now: string; rare?: true }> = {
  set_up: { name: "Set-up", now: "The organiser is setting up the position from which play will start.", rare: true },
  election: { name: "Election", now: "The House is choosing its leader, and members their posts.", rare: true },
  muster: { name: "Muster", now: "The native commanders are entering their forces.", rare: true },
  division: { name: "Division", now: "The House is dividing on this month’s card.", rare: true },
  native_orders: { name: "Orders", now: "The native commanders are writing their secret orders." },
  sitting: { name: "Sitting", now: "The House is sitting: motions, votes and generals’ orders." },
  contact: { name: "Contact", now: "The native commanders are deciding whether to attack." },
  battles: { name: "Battles", now: "This month’s battles are to be fought." },
  emergency: { name: "Loan", now: "The Treasury is empty, and the House must decide on a loan.", rare: true },
};

/** Where the month has got to, whom it waits on, and until when. `children` are the ways to hurry it. */
export function MonthStrip({ children }: { children?: ComponentChildren }) {
  const words = useWords();
  const { window } = useGame().view.calendar;
  if (window === "ended") return null;
  const shown = Object.entries(steps).filter(([id, { rare }]) => !rare || id === window);
  const reached = shown.findIndex(([id]) => id === window);
  return (
    <section class="month-strip" aria-label="The month">
      <ol>
        {shown.map(([id, { name, now }], at) => (
          <li key={id} class={at < reached ? "past" : undefined} aria-current={at === reached ? "step" : undefined}>
            {name}
            {at <= reached && <span class="visually-hidden">: {at < reached ? "over" : words.reword(now)}</span>}
          </li>
        ))}
      </ol>
      <div class="row">
        <Awaited />
        {children}
      </div>
      <WindowDeadline />
    </section>
  );
}

const mostNamed = 2;

export function Awaited() {
  const { view, names } = useGame();
  const { held_up_by, calling_time } = view.calendar;
  if (held_up_by.length === 0) return null;
  const monograms = monogramsOf(view.members);
  const seats = [...held_up_by.filter((seat) => seat === view.me), ...held_up_by.filter((seat) => seat !== view.me)];
  const called = seats.map((seat) => (seat === view.me ? "You" : names.seat(seat)));
  const counters = (
    <span class="monograms" aria-hidden="true">
      {seats.map((seat) => (
        <span
          key={seat}
          class={seat === view.me ? "mine" : undefined}
          title={names.seat(seat)}
          data-letters={monograms.get(seat) ?? [...names.seat(seat)][0]}
        />
      ))}
    </span>
  );
  const few = seats[0] === view.me ? `You and ${counted(seats.length - 1, "other")}` : counted(seats.length, "member");
  return (
    <div class="awaited">
      <Term name="The month waits on" />
      {seats.length > mostNamed ? (
        <details>
          <summary>
            <strong>{few}</strong>
            {counters}
          </summary>
          <Lines lines={called} />
        </details>
      ) : (
        <strong>{called.join(" and ")}</strong>
      )}
      <Facts facts={[["Calling time", names.seats(calling_time)]]} />
    </div>
  );
}
