import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

const from = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, step) => first + step));
const letters = `${from(0x20, 0x7e)}${from(0xc0, 0xff)}£°·½–—‘’“”…Œœ`;

/** An esbuild plugin. Cut down to these letters and without its hints, a typeface is less than half the size. */
export const trimTypefaces = {
  name: "trim-typefaces",
  setup({ onLoad }) {
    onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
      contents: await subsetFont(readFileSync(path), letters, {
        targetFormat: "woff2",
        noHinting: true,
        noLayoutClosure: true,
      }),
      loader: "file",
    }));
  },
};
