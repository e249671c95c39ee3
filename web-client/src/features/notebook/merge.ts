/** The lines of a text, each with how often it has come before, so that a repeated line is a line of its own. */
function linesOf(text: string) {
  const seen = new Map<string, number>();
  return (text === "" ? [] : text.split("\n")).map((line) => {
    const count = (seen.get(line) ?? 0) + 1;
    seen.set(line, count);
    return `${count} ${line}`;
  });
}

/** Two texts that both grew from `base`, as one. Every line that either wrote is kept, so a line both changed is twice. */
export function merge(base: string, mine: string, theirs: string) {
  if (mine === base) return theirs;
  if (theirs === base) return mine;
  const [old, ours] = [new Set(linesOf(base)), new Set(linesOf(mine))];
  const merged = linesOf(theirs).filter((line) => ours.has(line) || !old.has(line));
  let at = 0;
  for (const line of ours) {
    const found = merged.indexOf(line);
    if (found >= 0) at = found + 1;
    else if (!old.has(line)) {
      while (at < merged.length && !ours.has(merged[at] ?? "")) at++;
      merged.splice(at++, 0, line);
    }
  }
  return merged.map((line) => line.slice(line.indexOf(" ") + 1)).join("\n");
}
