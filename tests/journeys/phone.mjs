import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { eventually } from "../support/signal.mjs";

const library = createRequire(import.meta.url).resolve("@testing-library/dom/dist/@testing-library/dom.umd.min.js");
const helpers = [library, new URL("in-page.js", import.meta.url)].map((file) => readFileSync(file, "utf8"));

const inJson = (path) =>
  JSON.stringify(path, (_, value) => (value instanceof RegExp ? { pattern: value.source } : value));

export const button = (name) => ({ role: "button", name });
export const link = (name) => ({ role: "link", name });
export const panel = (name) => ({ role: "region", name });
export const item = (name) => ({ role: "article", name });
export const picture = (name) => ({ role: "img", name });
export const field = (label) => ({ label });

/** One window of any browser, worked by real clicks and keys. Each call waits for what its path of queries finds. */
export class Phone {
  #window;
  #name;
  #looks = 0;

  constructor(window, name) {
    this.#window = window;
    this.#name = name;
  }

  async open(address) {
    await this.#window.goto(address);
    await this.#window.evaluate(`void (() => { ${helpers.map((source) => `{ ${source}\n}`).join("")} })()`);
  }

  #ask(helper, path) {
    return this.#window.evaluate(`journey.${helper}(${inJson(path)})`);
  }

  /** Resolves to the helper's first answer that will do. */
  async #await(helper, path, willDo, purpose) {
    let answer;
    await eventually(async () => {
      answer = await this.#ask(helper, path);
      return willDo(answer);
    }).catch((cause) => {
      throw new Error(`Could not ${purpose} ${inJson(path)}: ${JSON.stringify(answer)}`, { cause });
    });
    return answer;
  }

  async tap(...path) {
    const { x, y } = await this.#await("aim", path, ({ hindrance }) => !hindrance, "tap");
    await this.#window.click(x, y);
  }

  async type(label, text) {
    await this.tap(field(label));
    await this.#window.type(text);
  }

  chooseFile(path) {
    return this.#window.chooseFile(path);
  }

  read(words, ...path) {
    return this.#await("textOf", path, (text) => text !== null && words.test(text), `read ${words} in`);
  }

  gone(...path) {
    return this.#await("textOf", path, (text) => text === null, "get rid of");
  }

  /** Resolves to what a function returns in the page. */
  run(work, argument) {
    return this.#window.evaluate(`(${work})(${JSON.stringify(argument)})`);
  }

  /** The same, for a function of an element. */
  async examine(work, ...path) {
    await this.read(/^/, ...path);
    return this.#window.evaluate(`(${work})(journey.find(${inJson(path)}))`);
  }

  /** Checks that the page fits and has had no fault. With JOURNEY_PICTURES, saves a screenshot in that folder. */
  async look() {
    const { faults, overflow } = await this.#ask("inspect", []);
    const folder = process.env.JOURNEY_PICTURES;
    if (folder) {
      writeFileSync(join(folder, `${this.#name}-${++this.#looks}.png`), await this.#window.screenshot());
      // To take it, Playwright adds a style sheet, which the page's policy refuses.
      await this.#ask("inspect", []);
    }
    assert.deepEqual(faults, []);
    assert.ok(overflow <= 0, `The page is ${overflow} px too wide.`);
  }
}
