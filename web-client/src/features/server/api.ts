import { call } from "../../net/api";
import type * as P from "../../net/protocol";

export const serverApi = {
  report: () => call<P.LobbyServerReport>("GET", ["server"]),
  accounts: () => call<P.LobbyAccounts>("GET", ["accounts"]),
  permit: (account: string, body: P.LobbyPermission) => call("PUT", ["accounts", account, "permission"], body),
  passwordLink: (body: P.LobbyPasswordLinkOrder) =>
    call<P.LobbyPasswordLink>("POST", ["server", "password-links"], body),
};
