const pending = [];
let underWay = Promise.resolve();

/** Has `undo` run at the next `cleanUp`, before whatever was registered earlier. */
export const later = (undo) => pending.push(undo);

export function cleanUp() {
  // In a chain, because a signal may call this while a measure is already tidying up.
  underWay = underWay.then(async () => {
    while (pending.length) {
      try {
        await pending.pop()();
      } catch (error) {
        console.error(`Could not clean up: ${error.message}`);
      }
    }
  });
  return underWay;
}
