export const whole = (value) => Math.round(value).toLocaleString("en");

export function printTable(title, headings, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const rule = headings.map((_, column) => (column === 0 ? "---" : "--:"));
  console.log([`### ${title}`, "", ...[headings, rule, ...rows].map(line), ""].join("\n"));
}

/** `ratioOf` gives each case's figure for the column named `ratioHeading`. */
export function printRates(title, results, ratioHeading, ratioOf) {
  printTable(
    title,
    [
      "",
      "A second",
      ratioHeading,
      "p50 ms",
      "p99 ms",
      "Server CPU µs each",
      "Peak MB",
      "Load core busy",
    ],
    Object.entries(results).map(([name, figures]) => [
      name,
      whole(figures.rate),
      ratioOf(figures, name).toFixed(2),
      figures.p50.toFixed(1),
      figures.p99.toFixed(1),
      whole(figures.cpuMicroseconds),
      whole(figures.megabytes),
      `${whole(figures.loadBusy * 100)}%`,
    ]),
  );
}
