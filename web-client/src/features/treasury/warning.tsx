import { empireOf, useGame, useQuery } from "../../game/game";
import type { ViewForecast } from "../../net/protocol";
import { monthName } from "../../ui/format";
import { useWords } from "../../ui/words";

export function useForecast() {
  return useQuery({ kind: "forecast" }, empireOf(useGame().view));
}

export function MoneyWarning({ forecast }: { forecast?: ViewForecast }) {
  const words = useWords();
  const { bankrupt, in_the_red } = forecast ?? {};
  if (!in_the_red) return null;
  return (
    <p class="warning">
      {bankrupt ? (
        <>
          <strong>Bankruptcy in {monthName(bankrupt)}.</strong> At this rate not even a loan will be enough, and
          everybody loses. Disband units, or bring the fleet home.
        </>
      ) : (
        <>
          <strong>The money runs out in {monthName(in_the_red)}.</strong> At this rate the {words.house} will have to
          borrow.
        </>
      )}
    </p>
  );
}
