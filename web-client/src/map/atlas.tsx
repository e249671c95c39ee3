import { pointer } from "d3-selection";
import { useId, useMemo, useState } from "preact/hooks";
import { useGame } from "../campaign/game";
import type { Box, Railway } from "../protocol";
import { Select } from "../ui/choices";
import { BoxDetails } from "./box-details";
import { boundsOf, geometryOf, pointOf } from "./geometry";
import { Key } from "./key";
import { marksOn, openLanes } from "./marks";
import { Pins } from "./pins";
import { useZoom } from "./use-zoom";

/** The world's land as an SVG path, put here by the build. */
declare const COASTS: string;

const fingerPx = 36;

export function Atlas({ focus }: { focus: Box[] }) {
  const game = useGame();
  const { scenario, view, names } = game;
  const geometry = geometryOf(scenario);
  const marks = useMemo(() => marksOn(game), [game]);
  const { svg, transform, size, zoomBy } = useZoom(boundsOf(focus.map(pointOf)));
  const [chosen, setChosen] = useState<string>();
  const land = useId();

  const choose = (event: MouseEvent) => {
    const [x, y] = transform.invert(pointer(event, svg.current));
    const distance = ({ id }: Box) => Math.hypot(geometry.at(id)[0] - x, geometry.at(id)[1] - y) * transform.k;
    const near = scenario.map.boxes.filter((box) => distance(box) < fingerPx);
    setChosen(near.sort((a, b) => distance(a) - distance(b))[0]?.id);
  };
  const mood = (area?: string) => {
    const politics = view.politics.find((each) => each.area === area);
    return politics?.rising ? "risen" : politics?.level ? "restless" : politics?.independent ? "independent" : "held";
  };
  const lines = (links: Railway[]) => links.map(({ from, to }) => geometry.line(from, to)).join("");
  const marches = marks.flatMap(({ box, boundFor = [], cameFrom }) =>
    [...boundFor, cameFrom ?? box].map((end) => geometry.line(box, end)),
  );

  return (
    <div class="atlas">
      <div class="chart">
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list of boxes below does the same by keyboard. */}
        <svg ref={svg} role="img" aria-label="Campaign map" onClick={choose}>
          <clipPath id={`${land}-clip`}>
            <use href={`#${land}`} />
          </clipPath>
          <g class="ground" transform={transform.toString()}>
            <path id={land} class="land" d={COASTS} />
            <g clip-path={`url(#${land}-clip)`}>
              {geometry.lands.map(({ region, outline }) => (
                <path key={region.id} class={`region ${mood(region.area)}`} d={outline} />
              ))}
              <path class="border" d={geometry.borders} />
            </g>
            <path class="lane" d={lines(openLanes(game))} />
            <path class="river" d={geometry.rivers} />
            <path class="road" d={geometry.roads} />
            <path class="rail" d={geometry.rails + lines(view.empire.structures.railways)} />
            <path class="march" d={marches.join("")} />
          </g>
          <Pins marks={marks} transform={transform} size={size} chosen={chosen} />
        </svg>
        <div class="zoom">
          <button type="button" aria-label="Zoom in" onClick={() => zoomBy(1.6)}>
            +
          </button>
          <button type="button" aria-label="Zoom out" onClick={() => zoomBy(1 / 1.6)}>
            −
          </button>
        </div>
      </div>
      <div class="panel">
        <Select
          optional
          label="Tap a box, or find one"
          options={scenario.map.boxes.map(({ id }) => names.boxOption(id))}
          value={chosen}
          onChange={setChosen}
        />
        {chosen && <BoxDetails id={chosen} marks={marks} />}
        <Key />
      </div>
    </div>
  );
}
