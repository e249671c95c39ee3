// Map.groupBy is newer than the oldest Safari that the client is built for.
export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups];
}

export const without = <Item>(items: Item[], index: number) => items.filter((_, at) => at !== index);

export const replaced = <Item>(items: Item[], index: number, item: Item) =>
  items.map((each, at) => (at === index ? item : each));

export const withoutZeros = (counts: Record<string, number>) =>
  Object.fromEntries(Object.entries(counts).filter(([, count]) => count !== 0));
