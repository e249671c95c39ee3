import { render } from "preact";
import { useMemo } from "preact/hooks";
import look from "./atlas.css" with { type: "text" };
import { geographyIn } from "./geography";
import { type Point, pointOf } from "./geometry";
import { loadTypeface } from "./lettering";
import { type MonthPosition, publicScene } from "./scene";
import { frameFor, Plate, StillMap } from "./still-map";
import { boxesOfTheatre, theatresInArms } from "./theatres";

export type { MonthPosition };

function pointsOf({ scenario, view }: MonthPosition) {
  const theatres = theatresInArms(scenario, view.politics);
  return (theatres.length > 0 ? theatres : [undefined]).flatMap((each) => boxesOfTheatre(scenario, each)).map(pointOf);
}

type Props = { position: MonthPosition; title: string };

/** A month as a spectator knew it, framed on its wars. It needs no socket and no context. */
export function MonthMap({ position, title }: Props) {
  const scene = useMemo(() => publicScene(position), [position.scenario, position.view]);
  return <StillMap kind="month-map" label={`The map in ${title}`} {...{ scene, title }} points={pointsOf(position)} />;
}

const fileSize: Point = [1200, 630];
const svgNamespace = "http://www.w3.org/2000/svg";

const asDataAddress = (blob: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(`${reader.result}`), onerror: reject });
    reader.readAsDataURL(blob);
  });

/** The page's own rules for the typeface, each with its file inside it. */
async function embeddedTypeface() {
  const rules = Array.from(document.styleSheets).flatMap((sheet) => Array.from(sheet.cssRules, (rule) => rule.cssText));
  const faces = rules.filter((rule) => rule.startsWith("@font-face") && rule.includes("Old Standard"));
  const embedded = faces.map(async (rule) => {
    const [link = "", file = ""] = /url\(.*?([\w-]+\.woff2).*?\)/.exec(rule) ?? [];
    return rule.replace(link, `url(${await asDataAddress(await (await fetch(`/${file}`)).blob())})`);
  });
  return (await Promise.all(embedded)).join("");
}

/** By daylight, and with no variables, which drawing programs do not read. */
const plainLook = () =>
  look
    .replace(/var\((--[\w-]+)\)/g, (whole, name) => new RegExp(`${name}: (.+);`).exec(look)?.[1] ?? whole)
    .replace(/@media[\s\S]*/, "");

async function asPng(svg: Blob) {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * fileSize[0], height: 2 * fileSize[1] });
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise<Blob>((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("This browser could not make the picture.")))),
  );
}

/** The same map as a file that needs nothing else. */
export async function monthMapFile(position: MonthPosition, title: string, format: "png" | "svg") {
  const scene = publicScene(position);
  const frame = frameFor(scene, pointsOf(position), fileSize);
  const [geography, typeface] = await Promise.all([geographyIn(frame), embeddedTypeface(), loadTypeface()]);
  const file = document.createElementNS(svgNamespace, "svg");
  const attributes = { class: "atlas", width: fileSize[0], height: fileSize[1], viewBox: frame.viewBox };
  for (const [name, value] of Object.entries(attributes)) file.setAttribute(name, `${value}`);
  render(<Plate {...{ scene, frame, geography, title }} plan={{}} />, file);
  // The styles go in as text, since the page's policy forbids it a style element.
  const text = new XMLSerializer()
    .serializeToString(file)
    .replace(">", () => `><style><![CDATA[${typeface}${plainLook()}]]></style>`);
  const svg = new Blob([text], { type: "image/svg+xml" });
  return format === "svg" ? svg : asPng(svg);
}
