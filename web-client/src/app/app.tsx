import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { ActionFormsContext } from "../game/actions";
import { lazy } from "../ui/lazy";
import { href, useRoute } from "../ui/route";
import { seatToken } from "../ui/seat-token";
import { Toast } from "../ui/toast";
import { actionForms } from "./action-forms";
import { Campaign } from "./campaign";

const AccountPages = lazy(() => import("./account-pages").then((part) => part.AccountPages));
const OneOffGame = lazy(() => import("../features/companion/one-off").then((part) => part.OneOffGame));

export function App() {
  const route = useRoute();
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  // Stepping from month to month leaves the page where it is.
  useLayoutEffect(() => scrollTo(0, 0), [href({ ...route, month: "" })]);
  if (error) {
    return (
      <main class="narrow">
        <p class="refusal" role="alert">
          This page could not be shown. Nothing that the server accepted is lost. Reload to go on.
        </p>
      </main>
    );
  }
  const { campaign, table, page } = route;
  const token = seatToken.of(campaign ?? table ?? "");
  return (
    <ActionFormsContext.Provider value={actionForms}>
      {campaign ? (
        <Campaign key={`${campaign} ${token} ${page === "night"}`} id={campaign} token={token} page={page} />
      ) : table ? (
        <OneOffGame key={`${table} ${token}`} id={table} token={token} />
      ) : (
        <AccountPages route={route} />
      )}
      <Toast />
    </ActionFormsContext.Provider>
  );
}
