type Roll = { kind: "rolled"; label: string; sides: number; face: number };

/** As much of a campaign's record as the check reads. */
export type DiceRecord = { seed: string; events: ({ kind: string } | Roll)[] };

const isRoll = (event: { kind: string }): event is Roll => event.kind === "rolled";

const hexadecimal = (bytes: ArrayBuffer) =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Works every roll out again from the seed, so that nothing rests on the server's word. */
export async function checkDice({ seed, events }: DiceRecord, publishedHash: string) {
  const bytes = Uint8Array.from(seed.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  const key = await crypto.subtle.importKey("raw", bytes, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const rolls = events.filter(isRoll);
  const wrong: string[] = [];
  for (const { label, sides, face } of rolls) {
    const digest = new DataView(await crypto.subtle.sign("HMAC", key, new TextEncoder().encode(label)));
    if (Number(digest.getBigUint64(0) % BigInt(sides)) + 1 !== face) wrong.push(label);
  }
  const seedMatches = hexadecimal(await crypto.subtle.digest("SHA-256", bytes)) === publishedHash;
  return { seedMatches, rolls: rolls.length, wrong };
}
