import { once } from "node:events";
import { createServer } from "node:net";

/** A proxy that drops every call. A browser that is given it reaches nothing but the loopback address. */
export async function startDeadEnd() {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server.unref();
}
