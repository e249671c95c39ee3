import { useRef } from "preact/hooks";
import { useGame } from "../../game/game";
import { photosOf } from "../../net/photos";
import { seatToken } from "../../ui/seat-token";
import { useLoad, useOnFocus } from "../../ui/use-load";

export function usePhotoRoutes() {
  const { id } = useGame();
  return photosOf(id, seatToken.of(id));
}

export function useAlbum() {
  const { value, refusal, reload } = useLoad(usePhotoRoutes().album, [useGame().id]);
  useOnFocus(reload);
  // Coming back from the camera with no signal must not take away the form, and the picture in it.
  const last = useRef(value);
  last.current = value ?? last.current;
  return { album: last.current, refusal, reload };
}
