import { distance } from "fastest-levenshtein";
import type { Box, Scenario } from "../../net/protocol";

/** Something that a cell may name. `spellings` are the ways to write it in full. */
export type Term = { id: string; label: string; spellings: string[] };

/** What a cell names. With several candidates it is ambiguous, and with none `nearest` is the best guess. */
export type Lookup = { candidates: Term[]; nearest?: Term };

const fillers = new Set(["the", "of", "box"]);
const longestCompared = 100;

/** Without case, accents or punctuation, and with letters parted from digits. */
export const wordsIn = (text: string): string[] =>
  (
    text
      .normalize("NFKD")
      .replace(/[\p{M}\p{Cf}'’ʼ]/gu, "")
      .toLowerCase()
      .match(/\p{L}+|\d+/gu) ?? []
  )
    .map((word) => word.replace(/^0+(?=\d)/, ""))
    .filter((word) => !fillers.has(word));

/** The word itself, its plural, its beginning, or its beginning and its last letter, as in "Infy". */
function abbreviates(short: string, word: string) {
  if (short === word) return true;
  if (/\d/.test(short) || short.length < 2) return false;
  return (
    short === `${word}s` ||
    word.startsWith(short) ||
    (short.length > 3 && word.startsWith(short.slice(0, -1)) && word.at(-1) === short.at(-1))
  );
}

/** Whether each of `given` stands for another of `words`, in any order. */
function fits(given: string[], words: string[]) {
  const left = [...words];
  return given.every((short) => {
    const at = left.includes(short) ? left.indexOf(short) : left.findIndex((word) => abbreviates(short, word));
    return at >= 0 && left.splice(at, 1);
  });
}

/** Finds what cells name: by a full spelling if there is one, or else by abbreviations, or else by part of one. */
export function lexiconOf(terms: Term[]) {
  const spellings = terms.flatMap((term) =>
    term.spellings.map(wordsIn).map((words) => ({ term, words, run: words.join("") })),
  );
  type Spelling = (typeof spellings)[number];
  const known = new Map<string, Lookup>();
  const search = (cell: string): Lookup => {
    const exact = terms.filter(({ label }) => label === cell);
    if (exact.length > 0) return { candidates: exact };
    const given = wordsIn(cell.slice(0, longestCompared));
    if (given.length === 0) return { candidates: [] };
    const run = given.join("");
    const tests = [
      (spelling: Spelling) => spelling.run === run,
      ({ words }: Spelling) => words.length === given.length && fits(given, words),
      ({ words }: Spelling) => fits(given, words),
    ];
    for (const test of tests) {
      const candidates = new Set(spellings.filter(test).map(({ term }) => term));
      if (candidates.size > 0) return { candidates: [...candidates] };
    }
    const gaps = spellings.map((spelling) => distance(run, spelling.run));
    return { candidates: [], nearest: spellings[gaps.indexOf(Math.min(...gaps))]?.term };
  };
  return (cell: string) => {
    const found = known.get(cell) ?? search(cell);
    known.set(cell, found);
    return found;
  };
}

/** A label is the plain name unless another has it too, so that whatever is written can be read back. */
function distinct(terms: Term[]): Term[] {
  const uses = new Map<string, number>();
  for (const { label } of terms) uses.set(label, (uses.get(label) ?? 0) + 1);
  return terms.map((term) => {
    const label = uses.get(term.label) === 1 ? term.label : `${term.label} [${term.id}]`;
    return { ...term, label, spellings: [...new Set([label, term.id, ...term.spellings])] };
  });
}

export function troopTerms({ troops, vessels, nationalities, arms }: Scenario) {
  const nameIn = (list: { id: string; name: string }[], id: string) => list.find((each) => each.id === id)?.name ?? "";
  return distinct([
    ...troops.map(({ id, name, nationality, arm }) => ({
      id,
      label: name,
      spellings: [`${nameIn(nationalities, nationality)} ${nameIn(arms, arm)}`],
    })),
    ...vessels.map(({ id, name }) => ({ id, label: name, spellings: [] })),
  ]);
}

export function placeTerms({ map }: Scenario) {
  const regions = new Map(map.regions.map(({ id, name }) => [id, name]));
  const termOf = ({ id, name, region, number }: Box): Term => {
    const land = regions.get(region);
    if (number === undefined) return { id, label: name, spellings: [name, `${name} ${land}`] };
    return { id, label: `${name} (${land} ${number})`, spellings: [name, `${land} ${number}`] };
  };
  return distinct(map.boxes.map(termOf));
}

function labeller(terms: Term[]) {
  const labels = new Map(terms.map(({ id, label }) => [id, label]));
  return (id: string) => labels.get(id) ?? id;
}

export const troopName = (scenario: Scenario) => labeller(troopTerms(scenario));
export const placeName = (scenario: Scenario) => labeller(placeTerms(scenario));
