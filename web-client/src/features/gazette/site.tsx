// The public site's one script. The page reads without it, and it adds only the map and the battles' plans.
import { render } from "preact";
import { FieldPlan } from "../field/plan";
import { Situation } from "./situation";

// The page's own origin, which may not be the one that its links name.
const folder = new URL(document.querySelector<HTMLLinkElement>("link[rel=canonical]")?.href ?? location.href).pathname;

async function read(file: string) {
  const response = await fetch(`${folder}/${file}.json`);
  if (!response.ok) throw new Error(`${file}: the server answered ${response.status}`);
  return response.json();
}

document.querySelectorAll<HTMLElement>("[data-map]").forEach(async (place) => {
  const [scenario, view] = await Promise.all([read("geography"), read("position")]);
  render(<Situation position={{ scenario, view }} month={place.dataset.map ?? ""} />, place);
});
document.querySelectorAll<HTMLElement>("[data-plan]").forEach(async (place) => {
  render(<FieldPlan replay={await read(`battle-${place.dataset.plan}`)} />, place);
});
