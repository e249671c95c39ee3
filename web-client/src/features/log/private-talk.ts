import type { Entry } from "../../net/protocol";

export const isPrivateTalk = ({ channel = "house" }: Entry) => channel !== "house";
