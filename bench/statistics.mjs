export const sum = (values) => values.reduce((total, value) => total + value, 0);

export function percentile(values, share) {
  return Float64Array.from(values).sort()[Math.ceil(values.length * share) - 1];
}

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** `run` gives figures for each case. This repeats it, and gives the median of every figure. */
export async function mediansOf(run, { rounds }) {
  const runs = [];
  while (runs.length < rounds) {
    runs.push(await run());
    const headline = Object.values(runs.at(-1)).map((figures) => Object.values(figures)[0]);
    console.error(`  ${runs.length}/${rounds}: ${headline.map(Math.round).join(", ")}`);
  }
  return mapValues(runs[0], (figures, name) =>
    mapValues(figures, (_, figure) => {
      const values = runs.map((results) => results[name][figure]);
      return percentile(values, 0.5);
    }),
  );
}
