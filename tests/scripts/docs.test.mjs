import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { Marked } from "marked";
import { anchorOf, manual } from "../../web-client/tools/manual.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const read = (file) => readFileSync(join(root, file), "utf8");
const captures = (text, pattern) => Array.from(text.matchAll(pattern), (found) => found.slice(1));

const filesUnder = (folder) =>
  readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)],
  );

function outline(page) {
  const anchors = [];
  const links = [];
  const marked = new Marked();
  marked.walkTokens(marked.lexer(read(page)), (token) => {
    if (token.type === "heading") anchors.push(anchorOf(token.text));
    if (token.type === "link" || token.type === "image") links.push(token.href);
    if (token.type === "html") links.push(...captures(token.text, /(?:src|href)="([^"]+)"/g).flat());
  });
  return { anchors, links: links.filter((link) => !/^\w+:/.test(link)) };
}

const pages = new Map(
  ["README.md", "CHANGELOG.md", ...filesUnder("docs").filter((file) => file.endsWith(".md"))].map((page) => [
    page,
    outline(page),
  ]),
);

function follow(page, link) {
  const [path, anchor] = link.split("#");
  return { file: path ? join(dirname(page), path) : page, anchor };
}

describe("the documentation", () => {
  it("has no link to a missing file or heading", () => {
    const broken = [...pages].flatMap(([page, { links }]) =>
      links
        .filter((link) => {
          const { file, anchor } = follow(page, link);
          return anchor ? !pages.get(file)?.anchors.includes(anchor) : !existsSync(join(root, file));
        })
        .map((link) => `${page}: ${link}`),
    );
    assert.deepEqual(broken, []);
  });

  it("has every page listed in the README", () => {
    const listed = pages.get("README.md").links.map((link) => follow("README.md", link).file);
    const unlisted = [...pages.keys()].filter((page) => page !== "README.md" && !listed.includes(page));
    assert.deepEqual(unlisted, []);
  });
});

describe("the client's help", () => {
  const chapters = new Map(manual().map(({ id, html }) => [id, html]));
  const isBroken = ([id, section]) => !chapters.get(id)?.includes(section ? `id="${section}"` : "");

  it("has no link to a missing chapter or heading", () => {
    const links = [...chapters.values()].flatMap((html) => captures(html, /#help=([\w-]+)&amp;section=([^"]*)/g));
    assert.ok(
      links.some(([id]) => id === "organising"),
      "a link to a chapter in another folder stays a link",
    );
    assert.deepEqual(links.filter(isBroken), []);
  });

  it("has every heading that the client links to", () => {
    const sources = filesUnder("web-client/src");
    const [ruleAnchors] = read(sources.find((file) => basename(file) === "glossary.ts")).split("};");
    const fromTerms = captures(ruleAnchors, /: "(.+)"/g).map(([section]) => ["rules", section]);
    const direct = sources.flatMap((file) => captures(read(file), /helpLink\("([^"]+)"(?:, "([^"]+)")?/g));
    assert.ok(fromTerms.length > 0 && direct.length > 0, "the client's links were found");
    assert.deepEqual([...fromTerms, ...direct].filter(isBroken), []);
  });
});
