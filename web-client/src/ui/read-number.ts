export type NumberLimits = {
  min?: number;
  max?: number;
  /** It is a length, which may have a fraction. */
  inches?: boolean;
  /** It is no length, but may have a fraction. */
  decimal?: boolean;
};

const fractions: Record<string, string> = { "¼": " 1/4", "½": " 1/2", "¾": " 3/4" };
const largest = 999_999_999;

function readWhole(text: string) {
  const digits = text.match(/^\p{Sc}?\s*(\d+|\d{1,3}(?:[, ]\d{3})+)(?:\.0{0,2})?$/u)?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ""));
}

function readInches(text: string) {
  const bare = text.replace(/\s*(["”′’']+|in(ch(es)?)?\.?)$/i, "");
  const [, whole = "0", above, below] = bare.match(/^(?:(\d+)\s+)?([1-9])\/([248])$/) ?? [];
  if (above) return Number(whole) + Number(above) / Number(below);
  return /^(\d+[.,]?|\d*[.,]\d{1,2})$/.test(bare) ? Number(bare.replace(",", ".")) : undefined;
}

const readDecimal = (text: string) =>
  /^(\d+[.,]?|\d*[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : undefined;

/** What somebody typed, such as "£1,500" or "18½″", as a number, or else what is wrong with it. Blank is neither. */
export function readNumber(typed: string, { min = 0, max = largest, inches, decimal }: NumberLimits) {
  const text = typed
    .replace(/[¼½¾]/, (fraction) => fractions[fraction] ?? "")
    .normalize("NFKC")
    .trim();
  if (text === "") return {};
  const sign = (min < 0 && text.match(/^[-−–+]\s*/)?.[0]) || "";
  const size = (inches ? readInches : decimal ? readDecimal : readWhole)(text.slice(sign.length));
  if (size === undefined) {
    if (inches) return { problem: "Type the inches, such as 18 or 18.5." };
    if (decimal) return { problem: "Type a number, such as 2 or 2.5." };
    return { problem: min < 0 ? "Type a whole number, such as 2 or -2." : `Type a whole number, ${min} or more.` };
  }
  const value = sign && !sign.startsWith("+") ? 0 - size : size;
  if (value < min) return { problem: `The least is ${min}.` };
  if (value > max) return { problem: `The most is ${max.toLocaleString("en-GB")}.` };
  return { value };
}
