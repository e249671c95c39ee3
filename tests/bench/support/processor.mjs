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
export const processorMs = (pid) => sum(readdirSync(`/proc/${pid}/task`).map((thread) => threadMs(pid, thread)));

/** The same for PostgreSQL, which is a process with children of one thread each. */
export function postgresMs(postmaster) {
  const children = read(`/proc/${postmaster}/task/${postmaster}/children`).split(" ").filter(Boolean);
  return sum([postmaster, ...children].map((pid) => threadMs(pid, pid)));
}

export const residentMegabytes = (pid) => (read(`/proc/${pid}/status`).match(/^VmRSS:\s*(\d+) kB/m)[1] * 1024) / 1e6;
