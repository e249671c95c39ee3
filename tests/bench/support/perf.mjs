import { spawn } from "node:child_process";
import { once } from "node:events";
import { later } from "./cleanup.mjs";

/** Profiles a process into `file`, if there is one. Returns the function that stops it. */
export function startPerf(pid, file) {
  if (!file) return () => {};
  const args = ["record", "--call-graph", "fp", "-F", "2000", "-p", pid, "-o", file];
  const perf = spawn("perf", args, { stdio: "inherit" });
  later(() => perf.kill());
  const ended = once(perf, "close");
  return () => {
    perf.kill("SIGINT");
    return ended;
  };
}
