import { call } from "./api";
import { toBase64 } from "./base64";
import type * as P from "./protocol";
import { Refusal } from "./protocol";

export const mostScenarioBytes = 2 ** 20;

function base64Of(bytes: Uint8Array) {
  if (bytes.length > mostScenarioBytes) throw new Refusal("too_large", "A scenario file may hold 1 MiB at most.");
  return toBase64(bytes);
}

/** The file's own bytes: the server works out its encoding. */
export async function fileInBase64(file: Blob): Promise<string> {
  const bytes = await file
    .slice(0, mostScenarioBytes + 1)
    .arrayBuffer()
    .catch(() => {
      throw new Refusal("unreadable", "The scenario file has changed or moved. Choose it again.");
    });
  return base64Of(new Uint8Array(bytes));
}

const fileOf = (scenario: P.Scenario) => base64Of(new TextEncoder().encode(JSON.stringify(scenario)));

export const scenarios = {
  list: () => call<P.LobbyScenarios>("GET", ["scenarios"]),
  format: () => call<P.LobbyScenarioFormat>("GET", ["scenarios", "format"]),
  builtIn: (id: string) => call<P.LobbyScenarioText>("GET", ["scenarios", "built-in", id]),
  saved: (id: string) => call<P.LobbyScenarioText>("GET", ["scenarios", "saved", id]),
  remove: (id: string) => call("DELETE", ["scenarios", "saved", id]),
  read: async (file: Blob) =>
    call<P.LobbyScenarioText>("POST", ["scenarios", "reading"], { file: await fileInBase64(file) }),
  check: async (scenario: P.Scenario) =>
    call<P.LobbyScenarioVerdict>("POST", ["scenarios", "check"], { file: fileOf(scenario) }),
  /** Without `over`, it is saved as a new one. */
  save: async (scenario: P.Scenario, over?: P.LobbySavedScenario) =>
    call<P.LobbySavedScenario>(over ? "PUT" : "POST", ["scenarios", "saved", ...(over ? [over.id] : [])], {
      file: fileOf(scenario),
      replaces: over?.revision,
    }),
  playTrial: async (scenario: P.Scenario, turn: Omit<P.LobbyTrial, "file">) =>
    call<P.LobbyTrialTotals>("POST", ["scenarios", "trial"], { file: fileOf(scenario), ...turn }),
};
