import { noChoices } from "../../game/action";
import { Actions, useActions } from "../../game/actions";
import { useGame } from "../../game/game";
import { useHideSecrets } from "../../game/hide-secrets";
import type { ViewNativeSide } from "../../net/protocol";
import { listed } from "../../ui/format";
import { Facts, Lines, Panel } from "../../ui/layout";
import { WindowDeadline } from "../clock/deadlines";
import { Done } from "../clock/end-window";
import { MapListSwitch, MapView } from "../map/map-view";
import { ForceSummary } from "./force-orders";

const whatILead = (sides: string[]) =>
  sides.length > 0
    ? `You lead the ${listed(sides)}. When they take up arms, you will give their secret orders here.`
    : "You lead no native side yet. Sides go with posts.";

export function NativesPage() {
  const { view, names } = useGame();
  const led = view.members.find((member) => member.seat === view.me)?.sides;
  const { hidden } = useHideSecrets();
  if (hidden) return null;
  if (view.sides.length > 0) {
    return (
      <>
        {view.sides.map((side) => (
          <Side key={side.area} side={side} />
        ))}
      </>
    );
  }
  return (
    <div class="narrow">
      <Panel title="Native orders">
        <p>
          {led
            ? whatILead(led.map(names.side))
            : view.umpire
              ? "No side is in arms."
              : "Only a side’s commanders see its orders."}
        </p>
      </Panel>
    </div>
  );
}

function Side({ side }: { side: ViewNativeSide }) {
  const { view, names } = useGame();
  const { area, planned } = side;
  const writing = useActions({ place: "side", target: area, kind: "native_orders" }).length > 0;
  const commanders = view.politics.find((politics) => politics.area === area)?.rising?.native_commanders ?? [];
  return (
    <div class="native-side">
      {view.calendar.window !== "contact" && (
        <MapView focus={names.boxesIn(area)} side={area}>
          {writing && <NextStep side={side} />}
        </MapView>
      )}
      <Panel title={`The ${names.sideOf(area)}`} secret>
        <WindowDeadline />
        <Facts
          facts={[
            ["Led by", names.seats(commanders)],
            ["Orders", !writing && side.wording.length > 0 && <Lines key="orders" lines={side.wording} />],
            [
              "Attacking at",
              names.boxes(side.attacks) || (view.calendar.window === "contact" && "No attack is ordered"),
            ],
          ]}
        />
        {!writing &&
          planned.forces.map((force) => (
            <article key={force.id} class="item" aria-label={`Force ${force.id}`}>
              <ForceSummary force={force} />
            </article>
          ))}
        {!writing && planned.forces.length === 0 && <p class="quiet">No force is in the field.</p>}
        <Actions place="side" target={area} />
        <Actions place="window" target={area} />
        <MapListSwitch />
      </Panel>
      {view.calendar.window === "contact" && <MapView focus={names.boxesIn(area)} side={area} />}
    </div>
  );
}

function NextStep({ side: { area, planned, wording } }: { side: ViewNativeSide }) {
  const { names } = useGame();
  const [signOff] = useActions({ place: "window", target: area, kind: "done" });
  const inTheField = planned.forces.length > 0;
  const unmustered = Object.keys(planned.levy).length > 0;
  return (
    <>
      <p role="status">
        {wording.length > 0 && `Ordered: ${wording.at(-1)} `}
        {unmustered && `You have new men: ${names.strength(planned.levy)}. Tap a place to muster them. `}
        {inTheField && "Tap a force to march it."}
      </p>
      {signOff?.suggestion.kind === "done" && wording.length > 0 && (
        <Done action={{ ...signOff, label: "Sign off", suggestion: signOff.suggestion }} choices={noChoices} />
      )}
    </>
  );
}
