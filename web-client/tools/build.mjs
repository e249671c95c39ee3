// Usage: node build.mjs FOLDER
// Writes the site there: the static files, and the made ones with their compressed forms.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { coasts } from "./coasts.mjs";
import { manual } from "./manual.mjs";

const source = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = process.argv[2];

await build({
  entryPoints: [
    { in: source("src/app/main.tsx"), out: "app" },
    { in: source("src/app/styles/app.css"), out: "app" },
    { in: source("worker/worker.ts"), out: "worker" },
  ],
  outdir: folder,
  bundle: true,
  minify: true,
  target: ["es2020", "safari15"],
  define: { COASTS: JSON.stringify(coasts()) },
  logLevel: "warning",
});
writeFileSync(join(folder, "manual.json"), JSON.stringify(manual()));
for (const name of ["app.js", "app.css", "worker.js", "manual.json"]) {
  const bytes = readFileSync(join(folder, name));
  writeFileSync(join(folder, `${name}.br`), brotliCompressSync(bytes));
  writeFileSync(join(folder, `${name}.gz`), gzipSync(bytes, { level: 9 }));
}
cpSync(source("static"), folder, { recursive: true });
