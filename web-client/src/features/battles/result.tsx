import { fatesOf, lossLines, parties, victors } from "../../game/fights";
import { useGame } from "../../game/game";
import type { BattleResult, Party, ViewFight } from "../../net/protocol";
import { inWords, listed } from "../../ui/format";
import { Facts } from "../../ui/layout";

type Props = { result: BattleResult; fight: ViewFight };

export function Result({ title, result, fight }: Props & { title: string }) {
  const { names } = useGame();
  const sunk = fight.engagement.gunboats.filter(({ unit }) => result.boats_lost.includes(unit));
  return (
    <section class="preview" aria-label={title}>
      <h4>{title}</h4>
      <p>
        <strong>{victors[result.victor]}</strong>
        {result.surrender && ", and the loser surrendered"}
      </p>
      {parties.map((party) => (
        <LossTable key={party} {...{ result, fight, party }} />
      ))}
      <Facts
        facts={[
          ["Guns taken", result.guns_taken || ""],
          ["Gunboats lost", listed(sunk.map(({ unit, troop, name }) => names.unitOf(unit, troop, name)))],
        ]}
      />
    </section>
  );
}

function LossTable({ result, fight, party }: Props & { party: Party }) {
  const { engagement } = fight;
  const game = useGame();
  const fates = fatesOf(fight, result, party);
  const lines = lossLines(game, engagement, result, party);
  return (
    <table class="loss-table">
      <caption>Losses of the {game.names.party(party, engagement.area)}, in figures</caption>
      <thead>
        <tr>
          <td />
          {fates.map((fate) => (
            <th key={fate} scope="col">
              {inWords(fate)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ name, figures, losses }) => (
          <tr key={name}>
            <th scope="row">
              {name} <span class="quiet nowrap">(of {figures})</span>
            </th>
            {fates.map((fate) => (
              <td key={fate}>{losses[fate] || "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
      {lines.length > 1 && (
        <tfoot>
          <tr>
            <th scope="row">In all</th>
            {fates.map((fate) => (
              <td key={fate}>{lines.reduce((sum, { losses }) => sum + losses[fate], 0)}</td>
            ))}
          </tr>
        </tfoot>
      )}
    </table>
  );
}
