import { useId, useRef, useState } from "preact/hooks";
import type { Motion, Vote } from "../../net/protocol";
import { inWords } from "../../ui/format";
import { type FloorPlan, floorPlan, pitch, planWidth, type Spot } from "./floor-plan";
import { hasDivided, useDivision, type Voter } from "./voters";

const inALobby = (vote?: Vote) => vote === "yea" || vote === "nay";
const shift = ({ x, y }: Spot) => `translate(${x}px,${y}px)`;
const mirrored = `matrix(-1 0 0 1 ${planWidth} 0)`;

/** A division as a plan of the chamber, on which each member's counter goes to the lobby that he votes in. */
export const Chamber = ({ motion }: { motion: Motion }) => (hasDivided(motion) ? <Division motion={motion} /> : null);

function Division({ motion }: { motion: Motion }) {
  const { voters, who, yea, nay } = useDivision(motion);
  const open = motion.status === "open";
  // One that had closed before it was looked at is a record, and nobody walks.
  const [watched] = useState(open);
  const [tapped, setTapped] = useState<string>();
  const plan = floorPlan(voters.length);
  const silent = open ? "yet to vote" : "did not vote";
  const asked = voters.find(({ seat }) => seat === tapped);
  const lobby = (vote?: Vote) =>
    who(vote).length > 0
      ? `${inWords(vote ?? silent)}: ${who(vote)
          .map(({ caption }) => caption)
          .join("; ")}. `
      : "";
  return (
    <figure class={watched ? "chamber watched" : "chamber"}>
      <div class="tellers" aria-live="polite" aria-atomic="true">
        <span class="visually-hidden">Motion {motion.id}: </span>
        <span class="yea">
          Yea <strong>{yea}</strong>
        </span>{" "}
        <small>{open ? `${who().length} ${silent}` : inWords(motion.status)}</small>{" "}
        <span class="nay">
          Nay <strong>{nay}</strong>
        </span>
      </div>
      <svg
        viewBox={`0 0 ${planWidth} ${plan.height}`}
        role="img"
        aria-label={lobby("yea") + lobby("nay") + lobby("abstain") + lobby()}
      >
        <Furniture plan={plan} />
        {voters.map((voter, index) => (
          <Counter
            key={voter.seat}
            {...{ voter, index, plan }}
            spot={
              inALobby(voter.vote) ? plan.lobby(voter.vote === "yea", who(voter.vote).indexOf(voter)) : plan.seat(index)
            }
            chosen={voter === asked}
            onTap={() => setTapped(voter === asked ? undefined : voter.seat)}
          />
        ))}
      </svg>
      <figcaption aria-hidden="true">
        {asked ? `${asked.caption}: ${inWords(asked.vote ?? silent)}. ` : "Tap a counter to see who it is."}
        {asked?.reason && <q>{asked.reason}</q>}
      </figcaption>
    </figure>
  );
}

function Furniture({ plan: { height, benches } }: { plan: FloorPlan }) {
  const { top, length } = benches;
  const tiles = useId();
  const half = (side: Vote, transform?: string) => (
    <g class={side} transform={transform}>
      <rect class="lobby" x="2" y="2" width="97" height={height - 4} />
      <rect class="tiled" x="8" y="8" width="85" height={height - 16} fill={`url(#${tiles})`} />
      {[104, 104 + pitch].map((x) => (
        <g key={x}>
          <rect class="bench" x={x + 1} y={top} width="28" height={length} rx="3" />
          <path class="buttons" d={`M${x + 12} ${top + 7}v${length - 12}m9 -5V${top + 7}`} />
          <path class="rail" d={`M${x + 2} ${top + 1}v${length - 2}`} />
        </g>
      ))}
      <path class="wall" d={`M99 2v4M99 33V${height - 2}`} />
      <path class="swing" d="M99 6h26a27 27 0 0 1-26 27" />
      <rect class="despatch" x="170" y={top + 16} width="7" height="11" />
    </g>
  );
  return (
    <>
      <pattern id={tiles} x="8" y="8" width="17" height="17" patternUnits="userSpaceOnUse">
        <path class="tile" d="M8.5 0l8.5 8.5-8.5 8.5L0 8.5zM8.5 6L6 8.5l2.5 2.5L11 8.5z" />
      </pattern>
      <rect class="floor" width={planWidth} height={height} />
      <path class="carpet" d={`M166 2h28V${height - 2}h-28z`} />
      <path class="oak" d="M156 2h48v17l-9 9h-30l-9-9z" />
      <path class="bench" d="M171 24V12q0-5 9-8q9 3 9 8v12z" />
      <rect class="oak" x="168" y={top + 4} width="24" height="46" />
      {half("yea")}
      {half("nay", mirrored)}
      <path class="mace" d={`M171 ${top + 40}h13m0-3h5v6h-5z`} />
      <path class="wall" d={`M166 ${height - 2}H2V2H${planWidth - 2}V${height - 2}H194`} />
      <path class="windows" d={`M2 17V${height - 10}M${planWidth - 2} 17V${height - 10}`} />
    </>
  );
}

type CounterProps = { voter: Voter; index: number; plan: FloorPlan; spot: Spot; chosen: boolean; onTap(): void };

function Counter({ voter, index, plan, spot, chosen, onTap }: CounterProps) {
  const { vote, weight, mine, bot, byProxy } = voter;
  const walk = useRef({ vote, from: plan.seat(index), to: spot, door: vote, waits: index });
  const last = walk.current;
  walk.current =
    vote === last.vote
      ? { ...last, to: spot }
      : { vote, from: last.to, to: spot, door: inALobby(vote) ? vote : last.vote, waits: 0 };
  const { from, door, waits } = walk.current;
  const style = {
    transform: shift(spot),
    "--from": shift(from),
    "--door": shift(inALobby(door) ? plan.door(door === "yea") : spot),
    animationDelay: `${waits * 70}ms`,
  };
  const radius = bot ? 11.5 : 13;
  const marks = ["voter", vote, mine && "mine", bot && "bot", byProxy && "by-proxy", chosen && "chosen"];
  return (
    // A new vote makes a new element, and so starts the walk again.
    // biome-ignore lint/a11y/noStaticElementInteractions: the picture's label and the division list say all that a tap does
    <g key={vote} class={marks.filter(Boolean).join(" ")} style={style} onClick={onTap} data-repeats>
      <rect x={-radius} y={-radius} width={2 * radius} height={2 * radius} rx={bot ? 3 : radius} />
      {vote === "abstain" && <path d="M-9 9L9-9" />}
      <text>{voter.monogram}</text>
      {weight > 1 && (
        <g class="weight" transform="translate(10-11)">
          <circle r="6.5" />
          <text>{weight}</text>
        </g>
      )}
    </g>
  );
}
