import { useId, useMemo } from "preact/hooks";
import { geometryOf } from "./geometry";
import type { Scene } from "./scene";

/** The world's land as an SVG path, put here by the build. */
declare const COASTS: string;
export const coasts = COASTS;

export const Hachures = ({ id, scale = 1 }: { id: string; scale?: number }) => (
  <pattern id={id} width="14" height="12" patternUnits="userSpaceOnUse" patternTransform={`scale(${1 / scale})`}>
    <path class="hachure" d="M1 5l3-4 3 4M8 11l2.5-3.5L13 11" />
  </pattern>
);

/** All that is drawn to the map's own scale. */
export function BaseMap({ scene, scale }: { scene: Scene; scale: number }) {
  const { scenario, railways } = scene;
  const id = useId();
  const drawing = useMemo(() => {
    const geometry = geometryOf(scenario);
    const mood = (area?: string) => {
      const politics = scene.politics.find((each) => each.area === area);
      return politics?.rising ? "risen" : politics?.level ? "restless" : politics?.independent ? "independent" : "held";
    };
    const built = railways.map(({ from, to }) => geometry.line(from, to)).join("");
    const lanes = scene.lanes.map(({ from, to }) => `M${geometry.way(from, to).join("L")}`);
    return (
      <>
        <path id={`${id}-land`} class="land" d={coasts} />
        <g clip-path={`url(#${id}-coast)`}>
          {geometry.lands.map(({ region, outline }) => (
            <path key={region.id} class={`region ${mood(region.area)}`} d={outline} />
          ))}
          <path class="hills" d={geometry.rough} fill={`url(#${id}-rough)`} />
          <path class="border" d={geometry.borders} />
        </g>
        <path class="lane" d={lanes.join("")} />
        <path class="river" d={geometry.rivers} />
        <path class="road" d={geometry.roads} />
        <path class="rail" d={geometry.rails + built} />
      </>
    );
  }, [scene, id]);
  return (
    <>
      <clipPath id={`${id}-coast`}>
        <use href={`#${id}-land`} />
      </clipPath>
      <Hachures id={`${id}-rough`} scale={Math.max(scale, 0.6)} />
      {drawing}
    </>
  );
}
