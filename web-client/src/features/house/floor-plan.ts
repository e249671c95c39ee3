export type Spot = { x: number; y: number };

export const planWidth = 360;
export const pitch = 30;
const middle = planWidth / 2;
const lobbyColumns = 3;
const firstBenchRow = 52;

/** The chamber from above: benches that face each other across the table, and a lobby to either side. */
export function floorPlan(members: number) {
  const benchRows = Math.max(2, Math.ceil(members / 4));
  const benchesEnd = firstBenchRow + (benchRows - 0.5) * pitch;
  const height = Math.max(benchesEnd + 12, Math.ceil(members / lobbyColumns) * pitch + 14);
  const across = (left: boolean, distance: number) => middle + (left ? -distance : distance);
  return {
    height,
    benches: { top: firstBenchRow - pitch / 2 - 2, length: benchRows * pitch + 4 },
    /** The front benches fill first, from alternate sides. */
    seat(index: number): Spot {
      const place = Math.floor(index / 2);
      return {
        x: across(index % 2 === 0, place < benchRows ? 31 : 31 + pitch),
        y: firstBenchRow + (place % benchRows) * pitch,
      };
    },
    door: (left: boolean): Spot => ({ x: across(left, 81), y: 20 }),
    lobby: (left: boolean, index: number): Spot => ({
      x: across(left, 160 - (index % lobbyColumns) * pitch),
      y: 22 + Math.floor(index / lobbyColumns) * pitch,
    }),
  };
}

export type FloorPlan = ReturnType<typeof floorPlan>;
