import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Run, temporaryFolder } from "../support/server.mjs";

export const builtInIds = readdirSync(new URL("../../core/scenarios", import.meta.url))
  .map((file) => file.replace(".json", ""))
  .sort();

export const romanText = readFileSync(new URL("../../core/scenarios/roman_frontier.json", import.meta.url), "utf8");

/** The Roman scenario's text, after `edit` has changed its value. */
export function romanWith(edit) {
  const scenario = JSON.parse(romanText);
  edit(scenario);
  return JSON.stringify(scenario, null, 1);
}

export async function run(...args) {
  const program = new Run(args);
  return { status: await program.ended, stdout: program.stdout, stderr: program.stderr };
}

/** Runs the program with a file of these bytes as its last argument. `lines` are its output without the file's name. */
export async function runOn(bytes, ...args) {
  const folder = temporaryFolder();
  try {
    const file = join(folder, "file.json");
    writeFileSync(file, bytes);
    const result = await run(...args, file);
    return { ...result, lines: result.stdout.replaceAll(`${file}: `, "").trimEnd().split("\n") };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split("\n").length;

const accented = romanText.replace("The Northern Frontier", "Cæsar’s Frontier");
const utf16 = (text) => Buffer.from(text, "utf16le");

/** One scenario, as people and their editors save it. */
export const savedForms = {
  "plain UTF-8": accented,
  "a byte order mark and CRLF": `\uFEFF${accented.replaceAll("\n", "\r\n")}`,
  "CR alone": accented.replaceAll("\n", "\r"),
  comments: `// Ours\n${accented.replace('"home"', '/* it\'s "Rome" */ "home"').replace('"areas": [', '"areas": [ # four')}`,
  "trailing commas": accented.replace(/([\]}"\d])(\n *[\]}])/g, "$1,$2"),
  "numbers in quotes": accented.replace(/: (-?[\d.]+)/g, ': "$1"').replace("10, 10,", '"10", "10",'),
  "other letter case": accented
    .replace(/"\w+":/g, (field) => field.toUpperCase())
    .replaceAll('"rough"', '"Rough"')
    .replaceAll('"open_lanes"', '"OpenLanes"')
    .replace('"rome"', '"ROME"')
    .replace("true", "True"),
};

export const otherEncodings = {
  "UTF-16 LE with a mark": utf16(`\uFEFF${accented}`),
  "UTF-16 BE with a mark": utf16(`\uFEFF${accented}`).swap16(),
  "UTF-16 of plain letters, without a mark": utf16(romanText.replace(/[^\n -~]/g, "")),
  "Windows-1252": Buffer.from(accented.replace("’", "\x92"), "latin1"),
};
