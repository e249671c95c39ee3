// Usage: node build.mjs FOLDER
// Writes index.html, app.js, app.css and icon.svg there.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { coasts } from "./coasts.mjs";

const source = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = process.argv[2];

await build({
  entryPoints: [source("src/main.tsx"), source("src/styles/app.css")].map((file) => ({ in: file, out: "app" })),
  outdir: folder,
  bundle: true,
  minify: true,
  target: ["es2020", "safari15"],
  define: { COASTS: JSON.stringify(coasts()) },
  logLevel: "warning",
});
for (const name of ["index.html", "icon.svg"]) copyFileSync(source(`static/${name}`), join(folder, name));
