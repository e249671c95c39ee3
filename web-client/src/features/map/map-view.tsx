import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useGame } from "../../game/game";
import type { Box } from "../../net/protocol";
import { Select } from "../../ui/choices";
import { counted } from "../../ui/format";
import { Lines, Panel } from "../../ui/layout";
import { groupBy } from "../../ui/lists";
import { usePreference } from "../../ui/use-preference";
import { BoxDetails } from "./box-details";
import { Legend } from "./legend";
import { MapSvg } from "./map-svg";
import { type Mark, marksOn } from "./marks";
import { Muster, OrderPanel, PlaceActions } from "./order-panel";
import { type MapSelection, useMapSelection } from "./use-selection";

const useListPreference = () => usePreference("map as a list");

export function MapListSwitch() {
  const [asList, setAsList] = useListPreference();
  return (
    <button type="button" onClick={() => setAsList(asList ? undefined : "yes")}>
      {asList ? "Show the map" : "Show as a list"}
    </button>
  );
}

/** The map or its list form, with what can be learnt and ordered there. With `side`, only that side's forces move.
 * `children` stand in the margin until something is tapped. */
export function MapView({ focus, side, children }: { focus: Box[]; side?: string; children?: ComponentChildren }) {
  const game = useGame();
  const { scenario, view, names, past } = game;
  const [asList] = useListPreference();
  const marks = useMemo(() => marksOn(game), [game]);
  const selection = useMapSelection(marks, side);
  const { chosen, mover, reach } = selection;
  const places =
    mover && reach
      ? reach.map(({ box, days }) => ({ ...names.boxOption(box), label: `${names.box(box)}, ${counted(days, "day")}` }))
      : (side ? focus : scenario.map.boxes).map(({ id }) => names.boxOption(id));
  const usual = past
    ? "Tap a place to see what was there."
    : "Tap a counter to see where it can go, or a place to read about it.";
  return (
    <div class={asList ? "map-view listed" : "map-view"}>
      {asList ? (
        <MapList {...{ focus, marks, selection }} />
      ) : (
        <MapSvg focus={focus} plan={selection.plan} onTap={selection.tap} />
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
        {chosen && <BoxDetails id={chosen} marks={marks} />}
        {chosen && <PlaceActions selection={selection} box={chosen} side={side} />}
        {!asList && <Legend />}
      </div>
    </div>
  );
}

function MapList({ focus, marks, selection }: { focus: Box[]; marks: Mark[]; selection: MapSelection }) {
  const { names } = useGame();
  const boxes = focus.filter((box) => marks.some((mark) => mark.box === box.id));
  const choose = (box: string, button: HTMLElement) => {
    selection.pickUp(selection.moversAt(box)[0], box);
    button.closest(".map-view")?.querySelector("select")?.focus();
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
              <Lines lines={marks.filter((mark) => mark.box === id).flatMap((mark) => mark.lines)} />
            </article>
          ))}
        </Panel>
      ))}
    </div>
  );
}
