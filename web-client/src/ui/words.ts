import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Vocabulary } from "../net/protocol";

const printed = { premier: "Prime Minister", house: "House", money: "£", money_follows: false };
const grouped = new Intl.NumberFormat("en-GB", { maximumFractionDigits: 0 });

/** What a scenario calls its premier, its House and its money. */
export function wordsOf(given?: Partial<Vocabulary>) {
  const { premier, house, money: currency, money_follows } = { ...printed, ...given };
  const withCurrency = (digits: string) => (money_follows ? `${digits} ${currency}` : `${currency}${digits}`);
  const sign = (amount: number) => (amount < 0 ? "−" : "");
  const aPremier = `${/^[aeiou]/i.test(premier) ? "an" : "a"} ${premier}`;
  const parliament = house === printed.house ? "Parliament" : `the ${house}`;
  const ours: Record<string, string> = {
    "a Prime Minister": aPremier,
    "Prime Minister": premier,
    House: house,
    Parliament: parliament,
  };
  return {
    ...{ premier, aPremier, house, currency },
    money: (amount: number) => sign(amount) + withCurrency(grouped.format(Math.abs(amount))),
    /** For an axis, which has no room for a long word. */
    briefMoney(amount: number) {
      const size = Math.abs(amount);
      const digits = size < 1000 ? `${size}` : `${grouped.format(size / 1000)}k`;
      return sign(amount) + (money_follows ? digits : withCurrency(digits));
    },
    /** Puts these words into the project's own fixed prose, such as the manual. Never give it a user's text. */
    reword: (prose: string, quote = (word: string) => word) =>
      prose.replace(/\b(?:(?:a )?Prime Minister|House|Parliament)\b|£(\d(?:[\d,]*\d)?)/g, (found, digits?: string) =>
        quote(digits ? withCurrency(digits) : (ours[found] ?? found)),
      ),
  };
}

export type Words = ReturnType<typeof wordsOf>;

/** Outside a campaign the words are the rulebook's. */
export const WordsContext = createContext(wordsOf());

export const useWords = () => useContext(WordsContext);
