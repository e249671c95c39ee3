import { useState } from "preact/hooks";
import { useGame, useQuery } from "../campaign/game";
import type { ExpenseSheet } from "../protocol";
import { optionsOf, Select } from "../ui/choices";
import { Refused } from "../ui/form";
import { monthName, pounds } from "../ui/format";
import { Facts, Panel } from "../ui/layout";

export function AccountsPage() {
  const { budget, estimate, last_sheet, months, loan, credit, revenue } = useGame().view.accounts;
  const [month, setMonth] = useState<string>();
  const asked = useQuery(month ? { kind: "sheet", month } : undefined);
  const sheet = month ? asked.value : last_sheet;
  const options = [...months].reverse().map((each) => each.month);
  return (
    <div class="columns">
      <Panel title={`Estimate for ${monthName(estimate.month)}`}>
        <Facts
          facts={[
            ["Year’s budget", pounds(budget)],
            ["Yearly revenue", revenue > 0 && pounds(revenue)],
            ["Loan", loan && `${pounds(loan.principal)}, taken in ${loan.year}`],
            ["Credit left", pounds(credit)],
          ]}
        />
        <Sheet sheet={estimate} caption="If nothing more changes" />
      </Panel>
      <Panel title="Past months">
        {months.length === 0 ? (
          <p class="quiet">The first sheet is made up when this month ends.</p>
        ) : (
          <Select
            label="Month"
            options={optionsOf(options, monthName)}
            value={month ?? last_sheet?.month}
            onChange={setMonth}
          />
        )}
        <Refused message={asked.refusal} />
        {sheet && <Sheet sheet={sheet} caption={`Expenses of ${monthName(sheet.month)}`} />}
      </Panel>
    </div>
  );
}

const Sum = ({ label, amount }: { label: string; amount: number }) => (
  <tr>
    <th scope="row">{label}</th>
    <td class={amount < 0 ? "number objection" : "number"}>{pounds(amount)}</td>
  </tr>
);

const Sheet = ({ sheet, caption }: { sheet: ExpenseSheet; caption: string }) => (
  <table>
    <caption>{caption}</caption>
    <tbody>
      {sheet.lines.map(({ item, count, price, amount }) => (
        <tr key={`${item} ${price}`}>
          <td>
            {item} <span class="quiet nowrap">{`${count} × ${pounds(price)}`}</span>
          </td>
          <td class="number">{pounds(amount)}</td>
        </tr>
      ))}
    </tbody>
    <tfoot>
      <Sum label="Total spent" amount={sheet.total} />
      <Sum label="Brought forward" amount={sheet.previous} />
      {sheet.receipts.map(({ item, amount }, index) => (
        <Sum key={index} label={`Received: ${item}`} amount={amount} />
      ))}
      <Sum label="Balance" amount={sheet.balance} />
    </tfoot>
  </table>
);
