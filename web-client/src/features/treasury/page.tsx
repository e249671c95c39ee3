import { useState } from "preact/hooks";
import { monthsSoFar, useGame, useQuery } from "../../game/game";
import { optionsOf, Select } from "../../ui/choices";
import { downloadFile } from "../../ui/download";
import { Button, Refused } from "../../ui/form";
import { monthName } from "../../ui/format";
import { Facts, Loading, Panel } from "../../ui/layout";
import { Term } from "../../ui/term";
import { useWords } from "../../ui/words";
import { BalanceChart } from "./chart";
import { csvOf } from "./csv";
import { Loans } from "./loans";
import { ExpenseTable } from "./sheet";
import { MoneyWarning, useForecast } from "./warning";

export function TreasuryPage() {
  const words = useWords();
  const game = useGame();
  const { id, view, connection } = game;
  const { estimate, last_sheet, revenue } = view.accounts;
  const { value: forecast, refusal: unforeseen } = useForecast();
  const [month, setMonth] = useState<string>();
  const chosen = month ?? (view.outcome && last_sheet?.month) ?? estimate.month;
  const year = chosen.slice(0, 4);
  const {
    value: ledger,
    refusal,
    current,
  } = useQuery({ kind: "ledger", from: `${year}-01`, to: `${year}-12` }, [view.calendar.window_id]);
  const download = async () =>
    downloadFile(`accounts-${id}.csv`, csvOf(await connection.ask({ kind: "ledger" }), words.currency));
  if (["set_up", "election", "muster"].includes(view.calendar.window)) {
    return (
      <Panel title="Treasury">
        <p>The books open with the first month, once there is {words.aPremier}.</p>
      </Panel>
    );
  }
  if (!ledger || !(forecast || unforeseen)) return <Loading what="the Treasury’s books" refusal={refusal} />;

  const closed = ledger.sheets.find((each) => each.month === chosen);
  const shown = closed ?? estimate;
  const ofThatYear = (each: { month: string }) => each.month.startsWith(year);
  const months = monthsSoFar(game).reverse();
  const opened = ledger.years.find(ofThatYear);
  const foreseen = forecast?.months ?? [];
  const last = foreseen.at(-1);
  return (
    <div class="columns even">
      <div>
        <Panel title={`The year ${year}`}>
          <MoneyWarning forecast={forecast} />
          <Refused message={unforeseen} />
          <BalanceChart past={ledger.sheets.filter(ofThatYear)} forecast={foreseen.filter(ofThatYear)} />
          <Facts
            facts={[
              ["Year’s budget", opened && words.money(opened.budget)],
              ["Forecast", last && `${words.money(last.balance)} left at the end of ${monthName(last.month)}`],
              ["Yearly revenue", revenue > 0 && words.money(revenue)],
            ]}
          />
          {last_sheet ? (
            <div class="row">
              <Button label="Download the accounts (CSV)" onPress={download} />
            </div>
          ) : (
            <p class="quiet">The accounts can be downloaded once the first month has closed.</p>
          )}
        </Panel>
        <Loans />
      </div>
      <Panel title="Expense sheet" tag={<Term name="Expense sheet" label="How it is made up" />}>
        <Select label="Month" options={optionsOf(months, monthName)} value={chosen} onChange={setMonth} />
        {current ? (
          <ExpenseTable
            sheet={shown}
            opensYear={opened?.month === shown.month}
            caption={closed ? `Expenses of ${monthName(shown.month)}` : `${monthName(shown.month)}, so far`}
          />
        ) : (
          <Loading what="that year’s accounts" refusal={refusal} />
        )}
      </Panel>
    </div>
  );
}
