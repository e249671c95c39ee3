import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A loopback relay in front of a test's PostgreSQL, which can break the link at a chosen moment. */
export class Relay {
  refusals = 0;
  #sockets = new Set();
  #trap = null;
  #down = false;

  static async start(postgres) {
    const relay = new Relay();
    relay.listener = createServer((client) => relay.#serve(client, postgres.socket)).listen(0, "127.0.0.1");
    await once(relay.listener, "listening");
    return relay;
  }

  url(direct) {
    const database = direct.match(/\/(\w+)\?/)[1];
    return `postgresql://club@127.0.0.1:${this.listener.address().port}/${database}?sslmode=disable`;
  }

  /**
   * Goes down when a statement that holds `text` is sent, and resolves then. If `delivered`, PostgreSQL runs it and
   * only the reply is lost.
   */
  breakAt(text, { delivered }) {
    return new Promise((sprung) => {
      this.#trap = { text, delivered, sprung };
    });
  }

  /** Drops the server's end of the one link that sends `text`. PostgreSQL gets no word of it, and goes on waiting. */
  strandAt(text) {
    this.#trap = { text, strands: true };
  }

  mend() {
    this.#down = false;
  }

  cut() {
    this.#down = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  #serve(client, path) {
    if (this.#down) {
      this.refusals++;
      return client.destroy();
    }
    const database = connect(path);
    for (const socket of [client, database]) {
      this.#sockets.add(socket);
      socket.on("error", () => socket.destroy());
      socket.on("close", () => {
        client.destroy();
        database.destroy();
      });
    }
    database.pipe(client);
    client.on("data", async (bytes) => {
      const trap = this.#trap;
      if (!trap || !bytes.includes(trap.text)) return database.write(bytes);
      this.#trap = null;
      if (trap.strands) return client.removeAllListeners("close").destroy();
      if (trap.delivered) {
        database.unpipe(client).resume().write(bytes);
        await once(database, "data");
      }
      this.cut();
      trap.sprung();
    });
  }

  dispose() {
    this.cut();
    this.listener.close();
  }
}
