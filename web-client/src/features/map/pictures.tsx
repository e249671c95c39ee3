import { lazy } from "../../ui/lazy";

export const RouteMap = lazy(() => import("./campaign-pictures").then((part) => part.RouteMap));
export const PoliticalMap = lazy(() => import("./campaign-pictures").then((part) => part.PoliticalMap));
