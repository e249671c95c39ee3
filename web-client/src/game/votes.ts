import type { Vote } from "../net/protocol";

export const votes: Vote[] = ["yea", "nay", "abstain"];
