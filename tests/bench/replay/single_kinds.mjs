// Campaigns that are played with one kind of command, as far as the rules allow. The other commands that they need
// are not counted.

const counting = (kind, steps) => steps.map((step) => ({ ...step, counted: step.command.kind === kind }));

export const onlyDone = async (recorder) => counting("done", await recorder.playOut());

/** The members take sides alternately and the Prime Minister votes last, so each of the ten casts a first vote. */
export async function firstVotes(recorder) {
  const premier = recorder.seats.find(({ view }) => view.me === "prime_minister");
  const voters = [...recorder.seats.filter((seat) => seat !== premier), premier];
  const sitting = async () => {
    for (let motions = 0; motions < 6; motions++) {
      await recorder.act(premier, "table_motion");
      for (const [at, seat] of voters.entries())
        await recorder.act(seat, "cast_vote", { vote: at % 2 ? "nay" : "yea" });
    }
  };
  const steps = counting("cast_vote", await recorder.playOut({ sitting }));
  return steps.map((step) => ({ ...step, timed: step.counted }));
}
