import { call } from "../../net/api";
import type * as P from "../../net/protocol";

const link = (campaign: string) => ["campaigns", campaign, "club-link"];
const applicant = (campaign: string, account: string) => ["campaigns", campaign, "applicants", account];

export const clubLinkApi = {
  show: (campaign: string) => call<P.LobbyClubLink>("GET", link(campaign)),
  renew: (campaign: string) => call("POST", link(campaign)),
  withdraw: (campaign: string) => call("DELETE", link(campaign)),
  admit: (campaign: string, account: string, body: P.LobbyAdmission) =>
    call("POST", applicant(campaign, account), body),
  refuse: (campaign: string, account: string) => call("DELETE", applicant(campaign, account)),
  preview: (body: P.LobbyInvitation) => call<P.LobbyInvitedTo>("POST", ["applications", "preview"], body),
  apply: (body: P.LobbyInvitation) => call("POST", ["applications"], body),
  applications: () => call<P.LobbyApplications>("GET", ["applications"]),
  giveUp: (campaign: string) => call("DELETE", ["applications", campaign]),
};
