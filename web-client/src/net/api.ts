import type * as P from "./protocol";
import { Refusal } from "./protocol";

export async function send(method: string, path: string[], body?: unknown, token?: string): Promise<Response> {
  const response = await fetch(`/api/${path.map(encodeURIComponent).join("/")}`, {
    method,
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: body === undefined ? undefined : JSON.stringify(body),
  }).catch(() => {
    throw new Refusal("offline", "The server cannot be reached. Check your connection and try again.");
  });
  if (response.ok) return response;
  const failure: P.LobbyFailure | undefined = await response.json().catch(() => undefined);
  const message = failure?.message ?? `The server answered ${response.status}. Try again.`;
  throw new Refusal(failure?.code ?? "try_again", [message, ...(failure?.faults ?? [])].join("\n• "));
}

export const call = async <Result>(method: string, path: string[], body?: unknown, token?: string): Promise<Result> =>
  (await send(method, path, body, token)).json();

/** For a link that has been used or has lapsed, which is no fault of whoever opens it: gives the server's reason. */
export function whyDead(failure: unknown) {
  if (failure instanceof Refusal && failure.code === "bad_token") return { dead: failure.message };
  throw failure;
}

const invitation = (campaign: string, seat: string) => ["campaigns", campaign, "seats", seat, "invitation"];

export const api = {
  session: () => call<P.LobbySession>("GET", ["session"]),
  signIn: (body: P.LobbySignIn) => call("POST", ["session"], body),
  signOut: () => call("DELETE", ["session"]),
  signIns: () => call<P.LobbyDevices>("GET", ["account", "sign-ins"]),
  endSignIn: (id: string) => call("DELETE", ["account", "sign-ins", id]),
  changePassword: (body: P.LobbyNewPassword) => call("PUT", ["account", "password"], body),
  deleteAccount: (body: P.LobbyDeleteAccount) => call("POST", ["account", "deletion"], body),
  askForRecovery: (body: P.LobbyForgotten) => call("POST", ["recoveries"], body),
  previewRecovery: (body: P.LobbyRecoveryLink) => call<P.LobbyForgotten>("POST", ["recoveries", "preview"], body),
  recover: (body: P.LobbyRecovery) => call("POST", ["recoveries", "accept"], body),
  signUp: (body: P.LobbySignUp) => call<P.LobbySignedUp>("POST", ["accounts"], body),
  previewInvitation: (body: P.LobbyInvitation) => call<P.LobbyInvitedTo>("POST", ["invitations", "preview"], body),
  acceptInvitation: (body: P.LobbyInvitation) => call<P.LobbyInvitedTo>("POST", ["invitations", "accept"], body),
  campaigns: () => call<P.LobbyListings>("GET", ["campaigns"]),
  createCampaign: (body: P.LobbyNewCampaign) => call<P.LobbyRoll>("POST", ["campaigns"], body),
  renameCampaign: (campaign: string, body: P.LobbyCampaignName) => call("PUT", ["campaigns", campaign, "name"], body),
  playAgain: (campaign: string, body: P.LobbyCampaignName) =>
    call<P.LobbyRoll>("POST", ["campaigns", campaign, "rematch"], body),
  deleteCampaign: (campaign: string) => call("DELETE", ["campaigns", campaign]),
  hideCampaign: (campaign: string) => call("PUT", ["campaigns", campaign, "hidden"]),
  showCampaign: (campaign: string) => call("DELETE", ["campaigns", campaign, "hidden"]),
  roll: (campaign: string) => call<P.LobbyRoll>("GET", ["campaigns", campaign, "seats"]),
  invite: (campaign: string, seat: string) => call<P.LobbySeat>("POST", invitation(campaign, seat)),
  revokeInvitation: (campaign: string, seat: string) => call("DELETE", invitation(campaign, seat)),
  seatBot: (campaign: string, seat: string) => call("POST", ["campaigns", campaign, "seats", seat, "bot"]),
  addSeat: (campaign: string) => call<P.LobbySeat>("POST", ["campaigns", campaign, "seats"]),
  removeMember: (campaign: string, seat: string) => call("DELETE", ["campaigns", campaign, "seats", seat, "member"]),
  leave: (campaign: string) => call("DELETE", ["campaigns", campaign, "seat"]),
  handOver: (campaign: string, body: P.LobbySuccessor) => call("PUT", ["campaigns", campaign, "organiser"], body),
  onlookers: (campaign: string) => call<P.LobbyOnlookers>("GET", ["campaigns", campaign, "onlookers"]),
  admitSpectators: (campaign: string) => call<P.LobbyOnlookers>("POST", ["campaigns", campaign, "spectators"]),
  revokeSpectatorsLink: (campaign: string) => call("DELETE", ["campaigns", campaign, "spectators"]),
  inviteUmpire: (campaign: string) => call<P.LobbyOnlookers>("POST", ["campaigns", campaign, "umpire"]),
  revokeUmpiresInvitation: (campaign: string) => call("DELETE", ["campaigns", campaign, "umpire"]),
  publication: (campaign: string) => call<P.LobbyPublication>("GET", ["campaigns", campaign, "publication"]),
  publish: (campaign: string) => call<P.LobbyPublication>("POST", ["campaigns", campaign, "publication"]),
  withdrawPublication: (campaign: string) => call("DELETE", ["campaigns", campaign, "publication"]),
  startPractice: (body: P.LobbyNewPractice) => call<P.LobbyPractice>("POST", ["practice"], body),
  record: async (campaign: string, token?: string) =>
    (await send("GET", ["campaigns", campaign, "record"], undefined, token)).blob(),
  makeToken: (campaign: string) => call<P.LobbySeatToken>("POST", ["campaigns", campaign, "token"]),
  revokeToken: (campaign: string) => call("DELETE", ["campaigns", campaign, "token"]),
  oneOffs: () => call<P.LobbyTables>("GET", ["tables"]),
  oneOffForces: () => call<P.LobbyOneOffChoices>("GET", ["tables", "forces"]),
  createOneOff: (body: P.LobbyNewTable) => call<P.LobbyTableLinks>("POST", ["tables"], body),
  renewOneOffLinks: (table: string) => call<P.LobbyTableLinks>("POST", ["tables", table, "links"]),
  deleteOneOff: (table: string) => call("DELETE", ["tables", table]),
};
