// WebKitGTK's MiniBrowser on a virtual screen, driven by WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { findProgram, phone } from "../browser/chromium.mjs";
import { temporaryFolder } from "../support/server.mjs";
import { eventually } from "../support/signal.mjs";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function stop(child) {
  if (child.kill()) await once(child, "exit");
}

async function startScreen() {
  const args = ["-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp", "-noreset"];
  const screen = spawn(findProgram("Xvfb"), args, { stdio: ["ignore", "pipe", "ignore"] });
  for await (const number of createInterface(screen.stdout)) return { screen, display: `:${Number(number)}` };
  throw new Error("Xvfb did not start.");
}

async function call(method, address, body, patience = 120_000) {
  const reply = await fetch(address, {
    method,
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(patience),
  }).catch((cause) => {
    throw new Error(`WebKit did not answer at ${address}.`, { cause });
  });
  const { value } = await reply.json();
  if (!reply.ok) throw new Error(`WebKit, at ${address}: ${value.error}. ${value.message}`);
  return value;
}

function windowOf(session, driver) {
  const post = (path, body) => call("POST", `${session}/${path}`, body);
  const act = (source, actions) => post("actions", { actions: [{ id: source, type: source, actions }] });
  const downAndUp = (device, which) => ["Down", "Up"].map((way) => ({ type: device + way, ...which }));
  return {
    goto: (url) => post("url", { url }),
    evaluate: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act("pointer", [{ type: "pointerMove", x, y, duration: 0 }, ...downAndUp("pointer", { button: 0 })]),
    type: (text) =>
      act(
        "key",
        [...text].flatMap((value) => downAndUp("key", { value })),
      ),
    async chooseFile(text) {
      const [input] = Object.values(await post("element", { using: "css selector", value: "[type=file]" }));
      await post(`element/${input}/value`, { text });
    },
    async screenshot() {
      // The driver waits for the next paint, which on a still page may never come.
      await this.evaluate("void document.body.animate({ opacity: [0.999, 1] }, 3000)");
      return Buffer.from(await call("GET", `${session}/screenshot`), "base64");
    },
    close: () => call("DELETE", session).finally(() => stop(driver)),
  };
}

export async function startWebKit(proxyPort) {
  const program = findProgram("WebKitWebDriver");
  const [{ screen, display }, home] = [await startScreen(), temporaryFolder()];
  // The toolbar would keep the window wider than a phone.
  mkdirSync(join(home, ".config/gtk-3.0"), { recursive: true });
  writeFileSync(join(home, ".config/gtk-3.0/gtk.css"), "* { min-width: 0; padding: 0; margin: 0; }");
  // With no graphics card, compositing would be done by an emulated one, slowly.
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: "C.UTF-8",
    DISPLAY: display,
    NO_AT_BRIDGE: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const proxy = `127.0.0.1:${proxyPort}`;
  const alwaysMatch = { proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy, noProxy: ["127.0.0.1"] } };
  const browser = {
    // A driver sometimes never finishes starting its browser. So each window has its own, and one that hangs is replaced.
    async newWindow(tries = 3) {
      const port = await freePort();
      const driver = spawn(program, ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
      const root = `http://127.0.0.1:${port}`;
      try {
        await eventually(() =>
          call("GET", `${root}/status`).then(
            ({ ready }) => ready,
            () => false,
          ),
        );
        const started = await call("POST", `${root}/session`, { capabilities: { alwaysMatch } }, 40_000);
        browser.version = started.capabilities.browserVersion;
        const session = `${root}/session/${started.sessionId}`;
        await call("POST", `${session}/window/rect`, phone);
        return windowOf(session, driver);
      } catch (fault) {
        await stop(driver);
        if (tries === 1) throw fault;
        return browser.newWindow(tries - 1);
      }
    },
    async close() {
      await stop(screen);
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  return browser;
}
