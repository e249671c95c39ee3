import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const phone = { width: 390, height: 844 };
export const smallestPhone = { width: 320, height: 568 };
export const desktop = { width: 1440, height: 900 };

/** A name for the loopback address that Chromium trusts no more than a club's own network. */
export const insecureHost = "club.test";

const flags = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  `--host-resolver-rules=MAP ${insecureHost} 127.0.0.1`,
];

export function findProgram(...names) {
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  assert.ok(found, `The browser tests need ${names[0]} on the PATH.`);
  return found;
}

export const launchChromium = (moreFlags = []) =>
  chromium.launch({
    executablePath: findProgram("chromium", "chromium-browser", "google-chrome"),
    args: [...flags, ...moreFlags],
  });

/** A headless Chromium that notes every script error and breach of the Content-Security-Policy. */
export class Chromium {
  faults = [];

  static async launch(moreFlags = []) {
    return new Chromium(await launchChromium(moreFlags));
  }

  constructor(browser) {
    this.browser = browser;
  }

  /** A page that shares no cookies with any other. */
  async newPage(options = {}) {
    const page = await this.browser.newPage({ viewport: phone, ...options });
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => {
      // Tests stop the server and provoke refusals on purpose, and Chromium logs both as errors.
      const fromNetwork = /^(Failed to load resource|WebSocket connection to)/.test(message.text());
      if (message.type() === "error" && !fromNetwork) this.faults.push(message.text());
    });
    await page.addInitScript(() => {
      addEventListener("securitypolicyviolation", (event) => console.error(`CSP: ${event.violatedDirective}`));
    });
    return page;
  }

  close() {
    return this.browser.close();
  }
}
