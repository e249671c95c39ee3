import { call } from "../../net/api";
import type * as P from "../../net/protocol";

/** The club's list if there is a campaign, and otherwise the caller's own. */
const list = (campaign?: string) => (campaign ? ["campaigns", campaign, "channels"] : ["channels"]);

export const noticesApi = {
  channels: (campaign?: string) => call<P.NoticesChannels>("GET", list(campaign)),
  add: (body: P.NoticesNewChannel, campaign?: string) => call("POST", list(campaign), body),
  choose: (channel: string, body: P.NoticesChoices) => call("PUT", ["channels", channel], body),
  test: (channel: string) => call("POST", ["channels", channel, "test"]),
  remove: (channel: string) => call("DELETE", ["channels", channel]),
  confirm: (body: P.NoticesConfirmation) => call("POST", ["confirmation"], body),
  unsubscribe: (token: string) => call("POST", ["unsubscribe", token]),
  preferences: () => call<P.NoticesPreferences>("GET", ["account", "notices"]),
  savePreferences: (body: P.NoticesPreferences) => call("PUT", ["account", "notices"], body),
  signInCode: () => call<P.NoticesSignInCode>("POST", ["session", "code"]),
  signInByCode: (body: P.NoticesSignInCode) => call("POST", ["session", "code", "accept"], body),
  feed: () => call<P.NoticesFeed>("GET", ["calendar"]),
  renewFeed: () => call<P.NoticesFeed>("POST", ["calendar"]),
  revokeFeed: () => call("DELETE", ["calendar"]),
};
