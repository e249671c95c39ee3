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

async function call(method, address, body) {
  const reply = await fetch(address, {
    method,
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(120_000),
  }).catch((cause) => {
    throw new Error(`WebKit did not answer at ${address}.`, { cause });
  });
  const { value } = await reply.json();
  if (!reply.ok) throw new Error(`WebKit, at ${address}: ${value.error}. ${value.message}`);
  return value;
}

function windowOf(session) {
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
    close: () => call("DELETE", session),
  };
}

export async function startWebKit(proxyPort) {
  const program = findProgram("WebKitWebDriver");
  const [{ screen, display }, port, home] = [await startScreen(), await freePort(), temporaryFolder()];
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
  const driver = spawn(program, ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
  const root = `http://127.0.0.1:${port}`;
  const proxy = `127.0.0.1:${proxyPort}`;
  const alwaysMatch = { proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy, noProxy: ["127.0.0.1"] } };
  const browser = {
    async newWindow() {
      await eventually(() =>
        call("GET", `${root}/status`).then(
          ({ ready }) => ready,
          () => false,
        ),
      );
      const { sessionId, capabilities } = await call("POST", `${root}/session`, { capabilities: { alwaysMatch } });
      browser.version = capabilities.browserVersion;
      const session = `${root}/session/${sessionId}`;
      await call("POST", `${session}/window/rect`, phone);
      return windowOf(session);
    },
    async close() {
      await stop(driver);
      await stop(screen);
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  return browser;
}
