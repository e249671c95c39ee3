// Chromium and Firefox, behind the few calls that WebKit's driver also has.
import { firefox } from "playwright-core";
import { findProgram, launchChromium, phone } from "../browser/chromium.mjs";

function adapted(browser) {
  return {
    version: browser.version(),
    async newWindow() {
      const page = await browser.newPage({ viewport: phone });
      return {
        goto: (address) => page.goto(address),
        evaluate: (expression) => page.evaluate(expression),
        click: (x, y) => page.mouse.click(x, y),
        type: (text) => page.keyboard.type(text),
        chooseFile: (path) => page.locator("[type=file]").setInputFiles(path),
        screenshot: () => page.screenshot(),
        close: () => page.close(),
      };
    },
    close: () => browser.close(),
  };
}

export const startChromium = async (proxyPort) =>
  adapted(await launchChromium([`--proxy-server=127.0.0.1:${proxyPort}`]));

export async function startFirefox(proxyPort) {
  const firefoxUserPrefs = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxyPort,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disabled": true,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "dom.push.connection.enabled": false,
  };
  // Without this it ignores the setting that stops its downloads of lists, and tries them over and over.
  const env = { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
  // That channel is an ordinary Firefox, driven by WebDriver BiDi.
  const executablePath = findProgram("firefox-esr", "firefox");
  return adapted(await firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs, env }));
}
