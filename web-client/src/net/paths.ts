/** "areas[2].first_box" is "areas, no. 3, first box". */
export const pathInWords = (path: string) =>
  path
    .replace(/\[(\d+)\]/g, (_, index) => `.no ${Number(index) + 1}`)
    .replaceAll("_", " ")
    .replaceAll(".", ", ")
    .replace(/\bno (?=\d)/g, "no. ");

/** The server tells programs where in their JSON a fault lies, after "At " or "line 12, ". People get it in words. */
export const withPathsInWords = (message: string) =>
  message.replace(/(^At |line \d+, )([\w.[\]]+):/g, (_, lead, path) => `${lead}${pathInWords(path)}:`);
