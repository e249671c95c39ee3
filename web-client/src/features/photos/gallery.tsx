import type { PhotoSubject } from "../../net/photos";
import { AddPhoto } from "./add-photo";
import { Plates } from "./plates";
import { useAlbum } from "./use-album";

export function Gallery({ battle, article }: PhotoSubject) {
  const { album, reload } = useAlbum();
  if (!album) return null;
  const photos = album.photos.filter((photo) => photo.battle === battle && photo.article === article);
  return (
    <div class="photos">
      <Plates photos={photos} onRemoved={reload} />
      {album.may_add && <AddPhoto subject={{ battle, article }} onAdded={reload} />}
    </div>
  );
}
