import { useDraft, useGame } from "../../game/game";
import { optionsOf, Select } from "../../ui/choices";
import { Button } from "../../ui/form";
import { Panel } from "../../ui/layout";

export function PlayCard() {
  const { view, scenario, names, connection } = useGame();
  const [card, setCard] = useDraft<string | undefined>("card by hand", undefined);
  const left = view.actions.find(({ kind }) => kind === "play_card")?.choices?.cards;
  if (!left) return null;
  const picked = scenario.cards.find(({ id }) => id === card && left.includes(id));
  const play = (id?: string) => connection.send({ kind: "play_card", window: view.calendar.window_id, card: id });
  return (
    <Panel title="Play a card by hand">
      <p class="quiet">The club is told at once, and the card falls as the next month opens.</p>
      <Select label="Card" options={optionsOf(left, names.card)} value={picked?.id} onChange={setCard} />
      {picked && <blockquote>{picked.text}</blockquote>}
      <div class="row">
        {picked && picked.id !== view.cards.chosen && (
          <Button primary label="Play it" onPress={() => play(picked.id)} />
        )}
        {view.cards.chosen && <Button label={`Take back “${names.card(view.cards.chosen)}”`} onPress={() => play()} />}
      </div>
    </Panel>
  );
}
