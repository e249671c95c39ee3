import { useGame } from "../../game/game";
import { FieldCommand } from "./field-command";
import { MapListSwitch, MapView } from "./map-view";
import { TheatreChoice, useTheatre } from "./theatre";

export function MapPage() {
  const { commands } = useGame().view;
  return (
    <>
      <div class="toolbar compact">
        <TheatreChoice />
        <MapListSwitch />
      </div>
      <MapView focus={useTheatre().focus} />
      {commands.map((command) => (
        <FieldCommand key={command.area} command={command} />
      ))}
    </>
  );
}
