import { readdirSync, readFileSync } from "node:fs";

function read(path) {
  try {
    return readFileSync(path, "utf8");
  } catch {
    // The thread or process has ended.
    return "";
  }
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const threadMs = (pid, thread) => Number(read(`/proc/${pid}/task/${thread}/schedstat`).split(" ")[0]) / 1e6;

/** The processor time of a process's threads so far, the kernel's work for them included. */
export const processorMs = (pid) => sum([...threadsMs(pid).values()]);

/** The state, parent and so on that follow the name in a thread's `stat`. */
export const statusOf = (pid, thread) => read(`/proc/${pid}/task/${thread}/stat`).split(") ").at(-1).split(" ");

/** By thread, the processor time so far. */
export const threadsMs = (pid) =>
  new Map(readdirSync(`/proc/${pid}/task`).map((thread) => [thread, threadMs(pid, thread)]));

/** The time since `threadsMs` gave `before` of the threads that run only when play leaves the processor free. */
export function backgroundMsSince(pid, before) {
  const givesWay = (thread) => Number(statusOf(pid, thread)[16]) >= 13;
  return sum([...threadsMs(pid)].map(([thread, ms]) => (givesWay(thread) ? ms - (before.get(thread) ?? 0) : 0)));
}

/** The processor time of PostgreSQL, which is a process with children of one thread each. */
export function postgresMs(postmaster) {
  const children = read(`/proc/${postmaster}/task/${postmaster}/children`).split(" ").filter(Boolean);
  return sum([postmaster, ...children].map((pid) => threadMs(pid, pid)));
}

export const residentMegabytes = (pid) => (read(`/proc/${pid}/status`).match(/^VmRSS:\s*(\d+) kB/m)[1] * 1024) / 1e6;
