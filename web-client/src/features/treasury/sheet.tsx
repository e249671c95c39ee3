import { useGame } from "../../game/game";
import type { Expense, ExpenseSheet, Scenario } from "../../net/protocol";
import { TableScroller } from "../../ui/layout";
import { useWords } from "../../ui/words";

/** The printed sheet's lines in its order, each with the words and the price that it has while it is blank. */
const printedLines = ({ prices }: Scenario): Record<Expense, [item: string, price?: number] | undefined> => ({
  generals: ["Generals", prices.general],
  upkeep: ["Upkeep of units"],
  combat_pay: ["Units on combat pay", prices.combat_pay],
  replacements: ["Replacements"],
  raising: undefined,
  sea_transport: ["Units carried by sea", prices.sea_transport],
  fleet: ["The fleet"],
  wars: ["Areas at war", prices.war],
  spies: ["Spies", prices.spy],
  bribes: ["Bribes", prices.bribe],
  forts: ["Forts and outposts"],
  gunboats: ["Gunboats"],
  railways: ["Railways"],
  interest: ["Interest on the loan"],
  principal: ["Loan repaid"],
  card: undefined,
});

const Money = ({ amount }: { amount: number }) => <>{useWords().money(amount)}</>;

const Sum = ({ label, amount }: { label: string; amount: number }) => (
  <tr>
    <th scope="row">{label}</th>
    <td class={amount < 0 ? "number problem" : "number"}>
      <Money amount={amount} />
    </td>
  </tr>
);

const Row = ({ item, working, amount }: { item: string; working?: string; amount?: number }) => (
  <tr class={amount === undefined ? "blank" : undefined}>
    <td>
      <div class="leader">
        <span>{item}</span> <span class="quiet">{working}</span>
      </div>
    </td>
    <td class="number">{amount === undefined ? "–" : <Money amount={amount} />}</td>
  </tr>
);

type Props = { sheet: ExpenseSheet; caption: string; opensYear: boolean };

export function ExpenseTable({ sheet, caption, opensYear }: Props) {
  const words = useWords();
  const rows = Object.entries(printedLines(useGame().scenario)).flatMap(([expense, blank]) => {
    const charges = sheet.lines.filter((line) => line.expense === expense);
    if (charges.length === 0 && blank) {
      return (
        <Row key={expense} item={blank[0]} working={blank[1] === undefined ? "" : `0 × ${words.money(blank[1])}`} />
      );
    }
    return charges.map(({ item, count, price, amount }) => (
      <Row key={`${item} ${price}`} item={item} working={`${count} × ${words.money(price)}`} amount={amount} />
    ));
  });
  return (
    <TableScroller label="Expenses">
      <table class="expenses">
        <caption>{caption}</caption>
        <tbody>{rows}</tbody>
        <tfoot>
          <Sum label="Total spent" amount={sheet.total} />
          <Sum label={opensYear ? "The year’s budget" : "Brought forward"} amount={sheet.previous} />
          {sheet.receipts.map(({ item, amount }, index) => (
            <Sum key={index} label={`Received: ${item}`} amount={amount} />
          ))}
          <Sum label="Balance" amount={sheet.balance} />
        </tfoot>
      </table>
    </TableScroller>
  );
}
