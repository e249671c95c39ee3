import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useGame } from "../../game/game";
import type { Box } from "../../net/protocol";
import { useBackToClose } from "../../ui/back-to-close";
import { Select } from "../../ui/choices";
import { counted } from "../../ui/format";
import { Lines, Panel } from "../../ui/layout";
import { groupBy } from "../../ui/lists";
import { BoxDetails } from "./box-details";
import { Chart } from "./chart";
import { linesAt } from "./descriptions";
import { Legend } from "./legend";
import { Muster, OrderPanel, PlaceActions } from "./order-panel";
import { sceneOf } from "./scene";
import { useListPreference } from "./theatre-choice";
import { type MapSelection, useMapSelection } from "./use-selection";

export function MapListSwitch() {
  const [asList, setAsList] = useListPreference();
  return (
    <button type="button" onClick={() => setAsList(asList ? undefined : "yes")}>
      {asList ? "Show the map" : "Show as a list"}
    </button>
  );
}

type Props = {
  focus: Box[];
  /** Only this side's forces move. */
  side?: string;
  /** Lies over the top of the map. */
  tools?: ComponentChildren;
  /** Heads the panel until something is tapped. */
  children?: ComponentChildren;
  /** Stands at the foot of the panel. */
  more?: ComponentChildren;
};

/** The map or its list form, with what can be learnt and ordered there. */
export function MapView({ focus, side, tools, children, more }: Props) {
  const game = useGame();
  const { scenario, view, names, past } = game;
  const [asList] = useListPreference();
  const scene = useMemo(() => sceneOf(game), [view, scenario]);
  const selection = useMapSelection(scene.marks, side);
  const { chosen, mover, from, reach } = selection;
  useBackToClose(Boolean(chosen) && !asList, () => selection.tap(undefined));
  const findable = side ? focus : scenario.map.boxes;
  const destinations = mover && reach;
  const places = useMemo(
    () =>
      destinations
        ?.filter(({ box }) => box !== from)
        .map(({ box, days }) => ({ ...names.boxOption(box), label: `${names.box(box)}, ${counted(days, "day")}` })) ??
      findable.map(({ id }) => names.boxOption(id)),
    [destinations, destinations && from, findable, names],
  );
  const legend = useMemo(() => <Legend />, []);
  const usual = past ? "Tap a place to see what was there." : "Tap a counter to move it, or a place.";
  return (
    <div class={asList ? "map-view listed" : "map-view overlaid"}>
      {tools && <div class="toolbar compact map-tools">{tools}</div>}
      {asList ? (
        <MapList {...{ focus, selection }} />
      ) : (
        <Chart scene={scene} underTools={Boolean(tools)} focus={focus} plan={selection.plan} onTap={selection.tap} />
      )}
      <div class="panel map-sidebar">
        {!chosen && (children || <p class="quiet">{usual}</p>)}
        <OrderPanel selection={selection} />
        {chosen &&
          !selection.to &&
          view.sides.map(({ area }) => <Muster key={area} selection={selection} area={area} box={chosen} />)}
        <Select
          optional
          label={mover ? "Send it to" : "Find a place"}
          options={places}
          value={chosen}
          onChange={selection.tap}
        />
        {chosen && <BoxDetails id={chosen} />}
        {chosen && <PlaceActions selection={selection} box={chosen} side={side} />}
        {more}
        {!asList && legend}
      </div>
    </div>
  );
}

function MapList({ focus, selection }: { focus: Box[]; selection: MapSelection }) {
  const game = useGame();
  const { names } = game;
  const boxes = focus.filter((box) => linesAt(game, box.id).length > 0);
  const choose = (box: string, button: HTMLElement) => {
    selection.pickUp(selection.moversAt(box)[0], box);
    button.closest(".map-view")?.querySelector<HTMLElement>(".map-sidebar select")?.focus();
  };
  return (
    <div class="cards">
      {boxes.length === 0 && <p class="quiet">Nothing is known to be here.</p>}
      {groupBy(boxes, (box) => box.region).map(([region, some]) => (
        <Panel key={region} title={`Forces: ${names.region(region)}`}>
          {some.map(({ id }) => (
            <article key={id} class="item" aria-label={names.box(id)}>
              <header>
                <h3>{names.box(id)}</h3>
                {selection.moversAt(id).length > 0 && (
                  <button
                    type="button"
                    aria-label={`Move from ${names.town(id)}`}
                    onClick={(event) => choose(id, event.currentTarget)}
                  >
                    Move
                  </button>
                )}
              </header>
              <Lines lines={linesAt(game, id)} />
            </article>
          ))}
        </Panel>
      ))}
    </div>
  );
}
