import { Checks } from "../../ui/choices";
import { Check } from "../../ui/fields";
import { counted, monthName } from "../../ui/format";
import { NumberField, OptionalNumberField } from "../../ui/number-field";
import { wordsOf } from "../../ui/words";
import { Faults, Fold, MonthField } from "./fields";
import { faultsAt, type PartProps, warsUnderWay, withEntry } from "./opening";

export function MonthAndMoney({
  scenario,
  opening,
  edit,
  faults,
  months,
  broughtIn,
}: PartProps & { months: number; broughtIn: boolean }) {
  const { month = scenario.start, treasury, loan } = opening;
  const { money, currency } = wordsOf(scenario.words);
  const paths = ["month", "treasury", "budget", "loan"];
  const summary = [
    monthName(month),
    treasury !== undefined && money(treasury),
    loan && `${money(loan.principal)} owed`,
  ];
  const year = loan?.year ?? Number(month.slice(0, 4));
  return (
    <Fold open title="Month and money" summary={summary.filter(Boolean).join(", ")} faults={faultsAt(faults, ...paths)}>
      <MonthField
        numbered
        label="First month"
        from={scenario.start}
        count={months}
        value={month}
        onChange={(next = month) =>
          edit({ month: next, ...(broughtIn && { areas: warsUnderWay(scenario, opening, next) }) })
        }
      />
      <Check
        label="Its card and political dice are already done"
        value={opening.rolled}
        onChange={(rolled) => edit({ rolled })}
      />
      <div class="pair">
        <OptionalNumberField
          label={`In the Treasury (${currency})`}
          hint="Leave empty to roll the year’s budget."
          value={treasury}
          onChange={(treasury) => edit({ treasury, budget: treasury === undefined ? undefined : opening.budget })}
        />
        {treasury !== undefined && (
          <OptionalNumberField
            label={`This year’s budget (${currency})`}
            hint="Optional."
            value={opening.budget}
            onChange={(budget) => edit({ budget })}
          />
        )}
        <OptionalNumberField
          label={`Loan owed (${currency})`}
          value={loan?.principal}
          onChange={(principal) => edit({ loan: principal ? { principal, year } : undefined })}
        />
        {loan && (
          <NumberField label="Year of the loan" value={year} onChange={(year) => edit({ loan: { ...loan, year } })} />
        )}
      </div>
      <Faults faults={faults} at={paths} />
    </Fold>
  );
}

export function CardsDrawn({ scenario, opening: { drawn, revenues }, edit, faults }: PartProps) {
  const { currency } = wordsOf(scenario.words);
  const paths = ["drawn", "revenues"];
  const paying = scenario.cards.flatMap(({ id, title, effects }) =>
    effects.flatMap((effect) => (effect.kind === "income" ? { id, title, sum: effect.sum } : [])),
  );
  return (
    <Fold title="Cards" summary={`${counted(drawn.length, "card")} drawn`} faults={faultsAt(faults, ...paths)}>
      <Checks
        label="Already drawn"
        options={scenario.cards.map(({ id, title }, index) => ({ value: id, label: `${index + 1}. ${title}` }))}
        value={drawn}
        onChange={(drawn) => edit({ drawn })}
      />
      {paying.map(({ id, title, sum }) => (
        <OptionalNumberField
          key={id}
          label={`Yearly revenue from ${title} (${currency})`}
          hint={`Leave empty for the card’s ${sum.toLocaleString("en-GB")} if it is drawn, and nothing if it is not.`}
          value={revenues[id]}
          onChange={(revenue) => edit({ revenues: withEntry(revenues, id, revenue) })}
        />
      ))}
      <Faults faults={faults} at={paths} />
    </Fold>
  );
}
