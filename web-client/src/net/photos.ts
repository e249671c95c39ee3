import { call, send } from "./api";
import { toBase64 } from "./base64";
import type * as P from "./protocol";

export type PhotoSubject = Pick<P.LobbyPhoto, "battle" | "article">;

/** The routes of one campaign's photographs. Without a seat's token, the cookie opens them. */
export function photosOf(campaign: string, token: string | undefined) {
  const path = ["campaigns", campaign, "photos"];
  return {
    album: () => call<P.LobbyAlbum>("GET", path, undefined, token),
    picture: async (id: string) => (await send("GET", [...path, id], undefined, token)).blob(),
    remove: (id: string) => send("DELETE", [...path, id], undefined, token),
    async add({ battle, article }: PhotoSubject, caption: string, picture: Blob) {
      const jpeg = toBase64(new Uint8Array(await picture.arrayBuffer()));
      await send("POST", path, { battle, article, caption, jpeg } satisfies P.LobbyNewPhoto, token);
    },
  };
}
