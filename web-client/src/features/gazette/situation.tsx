import { downloadFile } from "../../ui/download";
import { Button } from "../../ui/form";
import { MonthMap, type MonthPosition, monthMapFile } from "../map/month-map";

/** The month's map as the paper prints it. */
export function Situation({ position, month }: { position: MonthPosition; month: string }) {
  const save = (kind: "png" | "svg") => async () =>
    downloadFile(`${month}.${kind}`, await monthMapFile(position, month, kind));
  return (
    <figure>
      <MonthMap position={position} title={month} />
      <figcaption>
        <i>The situation in {month}.</i>
        <span class="row no-print">
          <Button label="Save as PNG" onPress={save("png")} />
          <Button label="Save as SVG" onPress={save("svg")} />
        </span>
      </figcaption>
    </figure>
  );
}
