import { useDraft, useGame } from "../../game/game";
import type { Measure, OfKind, ViewOffer } from "../../net/protocol";
import { Form } from "../../ui/form";
import { Facts, Panel } from "../../ui/layout";
import { useWords } from "../../ui/words";
import { useMotionShortcut } from "../measures/motion-draft";
import { Preview } from "../measures/preview";
import { SumMeasure } from "../measures/simple";

type LoanOffer = ViewOffer & { suggestion: OfKind<Measure, "borrow" | "repay"> };

const isOfALoan = (offer: ViewOffer): offer is LoanOffer => offer.kind === "borrow" || offer.kind === "repay";

const verbs = { borrow: "Borrow", repay: "Repay" };

export function Loans() {
  const words = useWords();
  const { view } = useGame();
  const { loan, credit } = view.accounts;
  const owed = loan?.principal ?? 0;
  // A Chancellor is offered each twice: to table, and to propose.
  const offers =
    view.actions.map(({ offers: all = [] }) => all.filter(isOfALoan)).find((some) => some.length > 0) ?? [];
  const [wanted, setWanted] = useDraft<string | undefined>("loan", undefined);
  const chosen = offers.find(({ kind }) => kind === wanted);
  return (
    <Panel title="Loans">
      {owed > 0 && (
        <div class="credit" aria-hidden="true">
          <span style={{ flexGrow: owed }} />
          <span style={{ flexGrow: credit }} />
        </div>
      )}
      <Facts
        facts={[
          ["Loan", loan ? `${words.money(owed)}, taken in ${loan.year}` : "Nothing is owed"],
          ["Credit left", words.money(credit)],
        ]}
      />
      <div class="row even">
        {offers.map((offer) => (
          <button
            key={offer.kind}
            type="button"
            aria-expanded={offer === chosen}
            onClick={() => setWanted(offer === chosen ? undefined : offer.kind)}
          >
            {verbs[offer.suggestion.kind]}…
          </button>
        ))}
      </div>
      {chosen && <LoanForm key={chosen.kind} offer={chosen} onSent={() => setWanted(undefined)} />}
      {view.calendar.window !== "sitting" && !view.outcome && (
        <p class="quiet">A member can move to borrow or repay here while the {words.house} sits.</p>
      )}
    </Panel>
  );
}

function LoanForm({ offer: { suggestion, choices }, onSent }: { offer: LoanOffer; onSent(): void }) {
  const [measure, setMeasure, discard] = useDraft(`loan ${suggestion.kind}`, suggestion);
  const motion = useMotionShortcut()(measure);
  if (!motion) return null;
  return (
    <Form
      submit={`${motion.verb} a motion to ${verbs[measure.kind].toLowerCase()}`}
      subject={measure}
      onSubmit={() => motion.now().then(discard).then(onSent)}
    >
      <SumMeasure measure={measure} choices={choices} onChange={setMeasure} />
      <Preview query={{ kind: "preview", measures: [measure] }} />
    </Form>
  );
}
