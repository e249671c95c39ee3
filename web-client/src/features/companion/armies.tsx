import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Conclusion, ViewArmyCard } from "../../net/protocol";
import { Panel, Tag } from "../../ui/layout";
import { oursFirst, parties, useCompanion } from "./context";
import { verdicts } from "./fields-fighting";

export function Armies() {
  const { game, ours } = useCompanion();
  const armies = oursFirst(ours).flatMap((party) => game.armies.filter((army) => army.party === party));
  return (
    <div class="armies">
      {armies
        .filter(({ mustered }) => mustered > 0)
        .map((army) => (
          <Losses key={army.party} army={army} playing={!game.conclusion} />
        ))}
    </div>
  );
}

const Losses = ({ army, playing }: { army: ViewArmyCard; playing: boolean }) => (
  <section class="track" aria-label={`${parties[army.party]} losses`}>
    <strong>{parties[army.party]}</strong>
    <span>
      Lost {army.casualties} of {army.mustered}
    </span>
    <span class="halved">
      <progress aria-label="Losses, with the half marked" max={army.mustered} value={army.casualties} />
    </span>
    {army.must_test && playing && <Tag tone="urgent">must test</Tag>}
  </section>
);

const fates = { killed: "Killed", wounded: "Wounded", routed: "Routed", captured: "Captured" } as const;
const columns = Object.keys(fates) as (keyof typeof fates)[];

export function Ending({ conclusion, children }: { conclusion: Conclusion; children?: ComponentChildren }) {
  const { game, ours } = useCompanion();
  const units = oursFirst(ours)
    .flatMap((party) => game.pieces.filter(({ piece }) => piece.party === party))
    .flatMap(({ piece, casualties }) => (casualties ? [{ piece, casualties }] : []));
  const verdict = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    verdict.current?.scrollIntoView();
  }, []);
  return (
    <Panel title="The game is over">
      <p class="headline verdict" ref={verdict}>
        {verdicts[conclusion.victor]}
        {conclusion.surrender && ", and the loser surrendered"}
      </p>
      {conclusion.victor !== "draw" && !conclusion.surrender && (
        <p class="quiet">On the rosters below, tap any beaten unit inside walls, and any gun that was taken.</p>
      )}
      {children}
      <table class="casualties">
        <caption>Casualties, in figures</caption>
        <thead>
          <tr>
            <th scope="col">Unit</th>
            {columns.map((fate) => (
              <th key={fate} scope="col" class="number">
                {fates[fate]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {units.map(({ piece, casualties }) => (
            <tr key={piece.id}>
              <th scope="row">
                {piece.name}
                {casualties.carried_off > 0 && <small>{casualties.carried_off} wounded carried off</small>}
              </th>
              {columns.map((fate) => (
                <td key={fate} class="number">
                  {casualties[fate]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
