// Scripts that can be repeated for ever, and so need no recording.

/**
 * In one round the voters take sides alternately, and in the next they abstain. Neither side ever leads by more than
 * one, so the Prime Minister's three votes, which he never casts, keep the division open.
 */
export function changedVotes(seats, premier, commandFor) {
  const voters = seats.filter((seat) => seat !== premier);
  const round = (voteOf) => voters.map((sender, at) => ({ sender, command: commandFor(voteOf(at)), updated: seats }));
  return { repeats: true, steps: [...round((at) => (at % 2 ? "nay" : "yea")), ...round(() => "abstain")] };
}

export function talk(seats) {
  const command = { kind: "say", channel: "house", text: "The House will want to know what this is going to cost." };
  return { repeats: true, steps: seats.map((sender) => ({ sender, command, updated: seats })) };
}
