import { useState } from "preact/hooks";
import { useGame } from "../../game/game";
import { useBackToClose } from "../../ui/back-to-close";
import { lazy } from "../../ui/lazy";
import { FieldCommand } from "./field-command";
import { MapListSwitch, MapView } from "./map-view";
import { TheatreChoice, useTheatre } from "./theatre-choice";

const Playback = lazy(() => import("./playback").then((part) => part.Playback));

export function MapPage() {
  const { commands, calendar, outcome } = useGame().view;
  const theatre = useTheatre();
  const [playing, setPlaying] = useState(false);
  useBackToClose(playing, () => setPlaying(false));
  return (
    <div class="map-page bleeds">
      {playing ? (
        <Playback onClose={() => setPlaying(false)} />
      ) : (
        <MapView
          focus={theatre.focus}
          tools={
            <>
              <TheatreChoice {...theatre} />
              {(outcome || calendar.month !== calendar.first_month) && (
                <button type="button" onClick={() => setPlaying(true)}>
                  Play last month
                </button>
              )}
            </>
          }
          more={
            <>
              <MapListSwitch />
              {commands.map((command) => (
                <FieldCommand key={command.area} command={command} />
              ))}
            </>
          }
        />
      )}
    </div>
  );
}
