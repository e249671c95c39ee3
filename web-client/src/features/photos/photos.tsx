import { lazy } from "../../ui/lazy";

/** The photographs of one battle or article, with the means to add and remove them. */
export const Photos = lazy(() => import("./gallery").then(({ Gallery }) => Gallery));

export const Album = lazy(() => import("./album").then(({ Album }) => Album));
