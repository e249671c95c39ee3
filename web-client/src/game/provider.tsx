import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { WordsContext, wordsOf } from "../ui/words";
import { type Game, GameContext } from "./game";

export function GameProvider({ game, children }: { game: Game; children: ComponentChildren }) {
  const words = useMemo(() => wordsOf(game.scenario.words), [game.scenario]);
  return (
    <GameContext.Provider value={game}>
      <WordsContext.Provider value={words}>{children}</WordsContext.Provider>
    </GameContext.Provider>
  );
}
