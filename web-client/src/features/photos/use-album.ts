import { useGame } from "../../game/game";
import { photosOf } from "../../net/photos";
import { seatToken } from "../../ui/seat-token";
import { useLoad, useOnFocus } from "../../ui/use-load";

export function usePhotoRoutes() {
  const { id } = useGame();
  return photosOf(id, seatToken.of(id));
}

export function useAlbum() {
  const { value: album, refusal, reload } = useLoad(usePhotoRoutes().album, [useGame().id]);
  useOnFocus(reload);
  return { album, refusal, reload };
}
