// Usage: node build.mjs FOLDER
// Writes the site there: the static files, and the made ones with their compressed forms.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { geography } from "./geography.mjs";
import { manual } from "./manual.mjs";
import { trimTypefaces } from "./typefaces.mjs";

const source = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = process.argv[2];
const main = source("src/app/main.tsx");

// esbuild makes a file for each set of lazy parts that share some code. If every part imports the whole application,
// the first load stays one file, which compresses better than many.
const keepFirstLoadWhole = {
  name: "keep-first-load-whole",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { namespace: "part", path: join(resolveDir, path) } : undefined,
    );
    onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
      contents: `import ${JSON.stringify(main)}; export * from ${JSON.stringify(path)};`,
      resolveDir: dirname(path),
    }));
  },
};

mkdirSync(folder, { recursive: true });
const earth = geography();
for (const [name, text] of earth.files) writeFileSync(join(folder, name), text);

const shared = {
  outdir: folder,
  bundle: true,
  minify: true,
  target: ["es2020", "safari15"],
  logLevel: "warning",
  define: { GEOGRAPHY: JSON.stringify(earth.prefix) },
};
await build({
  ...shared,
  entryPoints: [
    { in: source("src/app/styles/app.css"), out: "app" },
    { in: source("worker/worker.ts"), out: "worker" },
  ],
  assetNames: "part-[hash]",
  plugins: [trimTypefaces],
});
const { metafile } = await build({
  ...shared,
  entryPoints: [{ in: main, out: "app" }],
  format: "esm",
  splitting: true,
  chunkNames: "part-[hash]",
  metafile: true,
  alias: { "d3-transition": source("tools/no-transitions.js") },
  plugins: [keepFirstLoadWhole],
});
await build({
  ...shared,
  entryPoints: [{ in: source("src/features/gazette/site.tsx"), out: "gazette" }],
  format: "esm",
});
writeFileSync(join(folder, "manual.json"), JSON.stringify(manual()));
for (const name of readdirSync(folder).filter((each) => /\.(js|css|json)$/.test(each))) {
  const bytes = readFileSync(join(folder, name));
  writeFileSync(join(folder, `${name}.br`), brotliCompressSync(bytes));
  writeFileSync(join(folder, `${name}.gz`), gzipSync(bytes, { level: 9 }));
}
cpSync(source("static"), folder, { recursive: true });

const [, { imports }] = Object.entries(metafile.outputs).find(([path]) => basename(path) === "app.js");
const preloads = imports
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `<link rel="modulepreload" href="/${basename(path)}" />`);
const page = join(folder, "index.html");
writeFileSync(page, readFileSync(page, "utf8").replace("</head>", `${preloads.join("")}</head>`));
