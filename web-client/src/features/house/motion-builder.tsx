import { type ActionProps, keyOf, noChoices } from "../../game/action";
import { Collapsible } from "../../game/collapsible";
import { useDraft, useGame } from "../../game/game";
import type { ViewOffer } from "../../net/protocol";
import { Select } from "../../ui/choices";
import { Button, Form } from "../../ui/form";
import { replaced, without } from "../../ui/lists";
import { useRoute } from "../../ui/route";
import { type Clause, hasWords, isBegun, offerKey } from "../measures/motion-draft";
import { Preview } from "../measures/preview";
import { MeasureFields } from "../measures/registry";

/** The server's words for a resolution are only a sample. */
const clauseFrom = (offer: ViewOffer): Clause => ({
  offer: offerKey(offer),
  measure: offer.suggestion.kind === "resolution" ? { ...offer.suggestion, text: "" } : offer.suggestion,
});

/** Nothing is lost by a change of kind: changing back brings back what was there. */
function changedTo(fresh: Clause, { offer = "", measure, former }: Clause): Clause {
  const { [fresh.offer ?? ""]: kept = fresh.measure, ...others } = { ...former, [offer]: measure };
  return { offer: fresh.offer, measure: kept, former: others };
}

export function MotionBuilder({ action }: ActionProps<"table_motion" | "propose_motion">) {
  const { connection } = useGame();
  const { suggestion, offers = [] } = action;
  const blank = offers.filter(({ kind }) => kind === "resolution").map(clauseFrom);
  const [clauses, write, discard] = useDraft<Clause[]>(keyOf(suggestion), blank);
  const measures = clauses.map((clause) => clause.measure);
  const options = offers.map((offer) => ({ value: offerKey(offer), label: offer.label }));
  const start = (key: string) => offers.filter((offer) => offerKey(offer) === key).map(clauseFrom);
  const changeKind = (index: number, key: string) =>
    write(
      clauses.flatMap((clause, at) => (at === index ? start(key).map((fresh) => changedTo(fresh, clause)) : clause)),
    );
  return (
    <Collapsible action={action} wanted={useRoute().write === action.kind}>
      <Form
        submit={action.kind === "table_motion" ? "Table the motion" : "Propose the motion"}
        subject={measures}
        receipt="It is on the order paper."
        onSubmit={() => connection.send({ ...suggestion, measures }).then(discard)}
      >
        {clauses.map(({ offer, measure, former = {} }, index) => (
          <fieldset class="clause" key={index}>
            <legend>Measure {index + 1}</legend>
            <Select
              label="Kind of measure"
              options={options}
              value={offer}
              onChange={(key) => changeKind(index, key)}
            />
            {Object.values(former).some(hasWords) && (
              <small>The words that you wrote are not part of this measure. Change its kind back to get them.</small>
            )}
            <MeasureFields
              key={offer}
              measure={measure}
              choices={offers.find((each) => offerKey(each) === offer)?.choices ?? noChoices}
              onChange={(changed) => write(replaced(clauses, index, { offer, measure: changed, former }))}
            />
            {clauses.length > 1 && (
              <Button
                label="Remove this measure"
                subject={measure}
                confirm={hasWords(measure) ? "Its words will be lost." : undefined}
                onPress={async () => write(without(clauses, index))}
              />
            )}
          </fieldset>
        ))}
        <Select
          optional={clauses.length > 0}
          label={clauses.length > 0 ? "Add another measure" : "Kind of measure"}
          options={options}
          value={undefined}
          onChange={(key) => write([...clauses, ...start(key)])}
        />
        {isBegun(clauses) && <Preview query={{ kind: "preview", measures }} />}
      </Form>
      {isBegun(clauses) && (
        <div class="row">
          <Button
            label="Start afresh"
            confirm="What you have written here will be lost."
            onPress={async () => discard()}
          />
        </div>
      )}
    </Collapsible>
  );
}
