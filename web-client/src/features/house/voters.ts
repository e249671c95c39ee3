import { useGame } from "../../game/game";
import type { Motion, Vote } from "../../net/protocol";
import { counted } from "../../ui/format";
import { monogramsOf } from "./monograms";

export type Voter = {
  seat: string;
  monogram: string;
  /** His name, with his number of votes and his proxy. */
  caption: string;
  vote?: Vote;
  weight: number;
  reason?: string;
  mine: boolean;
  bot: boolean;
  byProxy: boolean;
};

export const isLive = ({ status }: Motion) => status === "open" || status === "proposed";

export const hasDivided = ({ status, result }: Motion) => status === "open" || Boolean(result);

/** Everybody who has a voice in a division, and the count in each lobby. */
export function useDivision(motion: Motion) {
  const { view, names } = useGame();
  const monograms = monogramsOf(view.members);
  const peopleOnly = view.affairs.club_matters.includes(motion.id);
  const voters = view.members
    .filter(({ seat, stand_in, votes, bot, away }) =>
      peopleOnly ? !stand_in && (!bot || away || motion.votes[seat]) : votes > 0 || motion.votes[seat],
    )
    .map(({ seat, name, bot }): Voter => {
      const holder = motion.proxies[seat];
      const cast = motion.cast_by[seat] ?? { name, proxy: holder && names.seat(holder) };
      const weight = motion.weights[seat] ?? 1;
      const held = weight > 1 ? ` (${counted(weight, "vote")})` : "";
      return {
        ...{ seat, weight, monogram: monograms.get(seat) ?? "" },
        caption: `${cast.name}${held}${cast.proxy ? ` (by proxy: ${cast.proxy})` : ""}`,
        vote: motion.votes[seat],
        reason: motion.reasons[seat],
        mine: seat === view.me,
        bot: motion.votes[seat] ? motion.bots_votes.includes(seat) : bot,
        byProxy: Boolean(cast.proxy),
      };
    });
  const who = (vote?: Vote) => voters.filter((voter) => voter.vote === vote);
  const count = (vote: Vote) => who(vote).reduce((sum, { weight }) => sum + weight, 0);
  return { voters, who, yea: motion.result?.yeas ?? count("yea"), nay: motion.result?.nays ?? count("nay") };
}
