import { useGame } from "../../game/game";
import { useHideSecrets } from "../../game/hide-secrets";
import { href, useRoute } from "../../ui/route";
import { Battle } from "./battle";
import { FieldContext } from "./context";
import { battleOf } from "./words";

export function FieldPage() {
  const { id, connection, view, drafts, names, entries } = useGame();
  const battle = Number(useRoute().battle);
  const fight = view.battles.find((each) => each.id === battle);
  const { hidden } = useHideSecrets();
  if (hidden && fight?.online) return <p class="quiet">What your side can see of this battle is secret.</p>;
  const despatch = entries.find(({ facts }) => facts?.what === "battle_decided" && facts.battle === battle);
  const seat = {
    game: id,
    battle,
    me: view.me,
    connection,
    actions: view.actions,
    drafts,
    player: names.seat,
    heading: battleOf,
  };
  return (
    <FieldContext.Provider value={seat}>
      <Battle
        key={battle}
        field={view.fields.find((each) => each.battle === battle)}
        ours={fight?.my_party}
        afterwards={
          <>
            {despatch && <p class="words">{despatch.text}</p>}
            <a class="button page-link" href={href({ campaign: id })}>
              Back to my despatch box
            </a>
          </>
        }
      />
    </FieldContext.Provider>
  );
}
