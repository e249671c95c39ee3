import assert from "node:assert/strict";
import { Chromium } from "../../browser/chromium.mjs";
import { choose, goToPage, see, tapBox } from "../../browser/user-actions.mjs";
import { openSeats, playUntil } from "../../support/seat.mjs";
import { later } from "../support/cleanup.mjs";
import { median, noted } from "../support/figures.mjs";
import { startDespatchBox } from "../support/servers.mjs";

/** Runs in the page, so that the times owe nothing to the driver. Each ends when the change has been drawn. */
function watchPage() {
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  const changeTo = (root, wanted) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!wanted()) return;
        observer.disconnect();
        done(drawn());
      });
      observer.observe(root, { childList: true, subtree: true });
    });
  window.deskUsable = changeTo(document, () => document.querySelector("main [data-action] button:enabled"));
  const onTap = ({ timeStamp }) => {
    window.tapAnswered = changeTo(document.querySelector("main"), () => true).then((time) => time - timeStamp);
  };
  addEventListener("pointerup", onTap, { capture: true });
}

/** Frames a second during a drag to and fro, which moves the pointer once in every frame that the page manages. */
async function panningRate(page) {
  const map = page.getByRole("img", { name: "Campaign map" });
  await map.scrollIntoViewIfNeeded();
  return map.evaluate(async (surface) => {
    const { left, top, width, height } = surface.getBoundingClientRect();
    const send = (type, ms) => {
      const swing = Math.sin((ms / 1000) * Math.PI) / 2.2;
      const place = { clientX: left + width * (0.5 + swing), clientY: top + height * (0.5 + swing / 2) };
      surface.dispatchEvent(new MouseEvent(type, { ...place, buttons: 1, bubbles: true, view: window }));
    };
    const start = await new Promise(requestAnimationFrame);
    let [frames, ms] = [0, 0];
    send("mousedown", 0);
    for (; ms < 4000; frames++) {
      send("pointermove", ms);
      send("mousemove", ms);
      ms = (await new Promise(requestAnimationFrame)) - start;
    }
    send("mouseup", ms);
    return (1000 * frames) / ms;
  });
}

/** A first visit, with nothing cached. */
async function visit(chromium, link) {
  const page = await chromium.newPage();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watchPage);
  await page.goto(link);
  const desk = await page.evaluate(() => window.deskUsable);
  await goToPage(page, "Map");
  await choose(page, "Theatre", "Egypt and the Sudan");
  const taps = [];
  // The first picks up the garrison, and the others try places for it to march to.
  for (const box of ["sudan_8", "sudan_9", "sudan_7", "sudan_6"]) {
    await tapBox(page, box);
    taps.push(await page.evaluate(() => window.tapAnswered));
  }
  await see(page, "Order this march");
  const frames = noted("frames a second", Math.round(await panningRate(page)));
  await page.close();
  return { frames, ...noted("milliseconds", { desk: Math.round(desk), taps: taps.map(Math.round) }) };
}

export async function client({ seed }) {
  const server = await startDespatchBox({ seed, demo: 1, limits: [] });
  await playUntil(await openSeats(server), (view) => view.calendar.window === "sitting");
  const chromium = await Chromium.launch();
  later(() => chromium.close());
  const visits = [];
  while (visits.length < 3) visits.push(await visit(chromium, server.demoLink("general_egypt")));
  assert.deepEqual(chromium.faults, []);
  const row = (what, of, atMost) => {
    return { measure: `${what}, with the processor slowed 4 ×`, unit: "ms", value: median(visits.map(of)), atMost };
  };
  return [
    row("The desk is usable", ({ desk }) => desk, 2000),
    row("The slowest of four taps on the map is answered", ({ taps }) => Math.max(...taps), 100),
    { ...row("The map pans", ({ frames }) => frames), unit: "frames/s", atLeast: 30 },
  ];
}
