import { useState } from "preact/hooks";
import { useGame } from "../../game/game";
import { lazy } from "../../ui/lazy";
import { FieldCommand } from "./field-command";
import { MapListSwitch, MapView } from "./map-view";
import { TheatreChoice, useTheatre } from "./theatre-choice";

const Playback = lazy(() => import("./playback").then((part) => part.Playback));

export function MapPage() {
  const { commands, calendar, outcome } = useGame().view;
  const theatre = useTheatre();
  const [playing, setPlaying] = useState(false);
  return (
    <div class="map-page bleeds">
      {playing ? (
        <Playback onClose={() => setPlaying(false)} />
      ) : (
        <MapView
          focus={theatre.focus}
          tools={<TheatreChoice {...theatre} />}
          more={
            <>
              <div class="row">
                {(outcome || calendar.month !== calendar.first_month) && (
                  <button type="button" onClick={() => setPlaying(true)}>
                    Play last month
                  </button>
                )}
                <MapListSwitch />
              </div>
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
