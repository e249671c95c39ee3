import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** A module of the client that needs no browser, by its path in web-client/src. */
export async function importClient(path) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../../web-client/src/${path}`, import.meta.url))],
    bundle: true,
    format: "esm",
    // Names it in a stack trace.
    footer: { js: `//# sourceURL=${path}` },
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
