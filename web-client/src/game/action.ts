import type { Command, OfKind, View, ViewAction, ViewChoices } from "../net/protocol";
import { useDraft, useGame } from "./game";

export type ActionKind = ViewAction["kind"];

export type ActionProps<Kind extends ActionKind> = {
  action: Omit<ViewAction, "suggestion"> & { suggestion: OfKind<Command, Kind> };
  choices: ViewChoices;
};

export const awaitedIn = (view: View) => view.actions.filter(({ to_do }) => to_do);

export const noChoices: ViewChoices = {
  areas: [],
  boxes: [],
  posts: [],
  seats: [],
  troops: [],
  units: [],
  regions: [],
  railways: [],
  tactics: [],
};

/** The motion, battle, office, question, area or request that an action is about, if it is about one. */
export function targetOf(command: Command): string | number | undefined {
  if ("motion" in command) return command.motion;
  if ("battle" in command) return command.battle;
  if ("office" in command) return command.office;
  if ("area" in command) return command.area;
  if ("request" in command) return command.request.kind;
  if ("question" in command && typeof command.question === "number") return command.question;
  return undefined;
}

/** Stays the same across updates for as long as it is the same action. */
export const keyOf = (command: Command) =>
  [command.kind, targetOf(command), "window" in command ? command.window : ""].join(" ");

/**
 * A form's command: the suggestion, under `standing`, under what the user has changed. A sent form returns to
 * `standing`, so that must cover each field whose suggestion is only a sample, with what is in force or with a blank.
 */
export function useCommand<Sent extends Command>(suggestion: Sent, standing: Partial<NoInfer<Sent>> = {}) {
  const { connection } = useGame();
  const [edits, write, discard] = useDraft<Partial<Sent>>(keyOf(suggestion), {});
  const command: Sent = { ...suggestion, ...standing, ...edits };
  const edit = (change: Partial<Sent>) => {
    const next = { ...edits, ...change };
    // An edit that has been undone leaves no draft to be warned of.
    if (JSON.stringify({ ...standing, ...next }) === JSON.stringify(standing)) discard();
    else write(next);
  };
  return {
    command,
    edited: Object.keys(edits).length > 0,
    edit,
    forget: discard,
    send: () => connection.send(command).then(discard),
    sendWith: (change: Partial<Sent>) => connection.send({ ...command, ...change }).then(discard),
  };
}
