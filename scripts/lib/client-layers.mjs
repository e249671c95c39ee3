// Usage: node client-layers.mjs SOURCE_FOLDER
// Fails on any import of the web client that runs against the order of its layers, or closes a cycle of features.
import { join, posix } from "node:path";
import ts from "typescript";

/** Each may import those before it. */
const layers = ["net", "ui", "game", "features", "app"];

const source = join(process.argv[2], "web-client/src");

const layerOf = (file) => layers.indexOf(file.split("/")[0]);
const featureOf = (file) => file.match(/^features\/([^/]+)\//)?.[1];

/** The files that it imports, types included, by their paths in the source folder. */
const importsOf = (file) =>
  ts
    .preProcessFile(ts.sys.readFile(join(source, file)))
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => posix.join(posix.dirname(file), fileName));

const files = ts.sys.readDirectory(source, [".ts", ".tsx", ".js"]).map((path) => posix.relative(source, path));
const imports = files.flatMap((from) => importsOf(from).map((to) => ({ from, to })));
const crossings = imports
  .map((each) => ({ ...each, user: featureOf(each.from), used: featureOf(each.to) }))
  .filter(({ user, used }) => user && used && user !== used);

function featuresReachedFrom(feature) {
  const reached = new Set([feature]);
  for (const each of reached) for (const { user, used } of crossings) if (user === each) reached.add(used);
  return reached;
}

const findings = [
  ...files
    .filter((file) => layerOf(file) < 0 || (file.startsWith("features/") && !featureOf(file)))
    .map((file) => `${file}: this file is in no layer or feature of the client`),
  ...imports
    .filter(({ from, to }) => layerOf(from) >= 0 && layerOf(to) > layerOf(from))
    .map(({ from, to }) => `${from}: ${to}: imports run from ${[...layers].reverse().join(" to ")}`),
  ...crossings
    .filter(({ user, used }) => featuresReachedFrom(used).has(user))
    .map(({ from, to, user, used }) => `${from}: ${to}: the features ${user} and ${used} are in a cycle`),
];
for (const finding of findings) console.error(`web-client/src/${finding}`);
process.exitCode = findings.length > 0 ? 1 : 0;
