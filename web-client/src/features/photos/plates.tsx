import { useEffect, useRef, useState } from "preact/hooks";
import type { LobbyPhoto } from "../../net/protocol";
import { Button, Refused } from "../../ui/form";
import { useLoad } from "../../ui/use-load";
import { useAddress } from "./use-address";
import { usePhotoRoutes } from "./use-album";

type Props = {
  photos: LobbyPhoto[];
  /** What each is of, where the page does not say. */
  subjectOf?(photo: LobbyPhoto): string;
  onRemoved(): void;
};

export const Plates = ({ photos, subjectOf, onRemoved }: Props) => (
  <div class="plates">
    {photos.map((photo) => (
      <Plate key={photo.id} photo={photo} subject={subjectOf?.(photo)} onRemoved={onRemoved} />
    ))}
  </div>
);

function useNearness() {
  const element = useRef<HTMLElement>(null);
  const [near, setNear] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && setNear(true), {
      rootMargin: "100%",
    });
    if (element.current) watcher.observe(element.current);
    return () => watcher.disconnect();
  }, []);
  return { element, near };
}

// An image's own request could not carry a seat's token, so the picture is fetched, once it is near the screen.
function Plate({ photo, subject, onRemoved }: { photo: LobbyPhoto; subject?: string; onRemoved(): void }) {
  const { id, caption, author, width, height } = photo;
  const routes = usePhotoRoutes();
  const { element, near } = useNearness();
  const { value, refusal } = useLoad(async () => (near ? routes.picture(id) : undefined), [near]);
  const address = useAddress(value);
  return (
    <figure ref={element}>
      {address ? (
        <a href={address} target="_blank" rel="noopener">
          <img src={address} alt={caption || `A photograph by ${author}`} width={width} height={height} />
        </a>
      ) : (
        <canvas width={width / 10} height={height / 10} />
      )}
      <figcaption>
        {caption && <p>{caption}</p>}
        <p class="quiet">
          {subject && `${subject}. `}Photograph by {author}
        </p>
        <Refused message={refusal} />
        {photo.may_remove && (
          <div class="no-print">
            <Button
              label="Remove"
              confirm="Remove this photograph for everyone?"
              onPress={() => routes.remove(id).then(onRemoved)}
            />
          </div>
        )}
      </figcaption>
    </figure>
  );
}
