export const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];

/** Shows figures as they come, on stderr, and passes them on. */
export function noted(label, figures) {
  console.error(`  ${label}: ${JSON.stringify(figures)}`);
  return figures;
}
