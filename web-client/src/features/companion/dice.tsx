import type { TableEntry, ViewDieWanted, ViewTablePreview } from "../../net/protocol";
import { messageOf } from "../../ui/use-attempt";
import { useLoad } from "../../ui/use-load";
import { useCompanion } from "./context";

const typingPauseMs = 120;

type Answer = Partial<ViewTablePreview> & { refusal?: string };

/** How far an entry gets with these dice. Until it is `fresh`, the answer is to an earlier question. */
export function usePreview(entry: TableEntry, dice: number[]): Answer & { fresh: boolean } {
  const { connection, game } = useCompanion();
  const asked = JSON.stringify([entry, dice]);
  const ask = async () => {
    const answer: Answer = await connection
      .ask({ kind: "table_preview", battle: game.battle, entry, dice })
      .catch((failure) => ({ refusal: messageOf(failure) }));
    return { asked, answer };
  };
  const { value } = useLoad(ask, [asked, game], dice.length > 0 ? 0 : typingPauseMs);
  return { ...value?.answer, fresh: value?.asked === asked };
}

export const DieFaces = ({
  die,
  ready,
  rolled,
}: {
  die: ViewDieWanted;
  ready: boolean;
  rolled(face: number): void;
}) => (
  <fieldset disabled={!ready}>
    <legend aria-live="polite">
      {die.purpose} (d{die.sides})
    </legend>
    <div class={die.sides % 5 === 0 ? "faces in-fives" : "faces"}>
      {Array.from({ length: die.sides }, (_, index) => index + 1).map((face) => (
        <button key={face} type="button" onClick={() => rolled(face)}>
          {face}
        </button>
      ))}
    </div>
  </fieldset>
);
