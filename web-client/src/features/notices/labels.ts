import type { NoticesChoice, NoticesService, NoticesState } from "../../net/protocol";
import { optionsFrom } from "../../ui/choices";

export const services: Record<NoticesService, { name: string; field: string; hint: string }> = {
  email: { name: "Email", field: "Email address", hint: "It gets a link to confirm it, and no notices until then." },
  discord: {
    name: "Discord",
    field: "Webhook URL",
    hint: "In Discord, edit a channel, then choose Integrations and Webhooks.",
  },
  slack: { name: "Slack", field: "Webhook URL", hint: "From Incoming Webhooks, in the settings of a Slack app." },
  ntfy: {
    name: "ntfy",
    field: "Topic URL",
    hint: "Such as https://ntfy.sh/ and a name that nobody could guess. Subscribe to it in the ntfy app.",
  },
  push: { name: "Device", field: "", hint: "" },
};

export const states: Record<NoticesState, string> = {
  unconfirmed: "Not confirmed",
  active: "On",
  unsubscribed: "Unsubscribed",
  stopped: "Stopped",
};

const occasions = optionsFrom<NoticesChoice>({
  my_move: "My move",
  division: "A division",
  reminder: "A reminder before the deadline",
  gazette: "The month’s gazette",
  battle: "A round of an online battle",
  letter: "A letter",
  mention: "My name in talk",
  seconder: "A motion that wants a seconder",
  awaited: "Who is awaited",
});

export const ownOccasions = occasions.filter(({ value }) => value !== "awaited");

export const clubOccasions = occasions.filter(({ value }) =>
  ["division", "gazette", "seconder", "awaited"].includes(value),
);
