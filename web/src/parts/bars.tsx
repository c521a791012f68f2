export interface Bar {
  label: string;
  value: number;
  /** The value in words. */
  text: string;
  isMarked?: boolean;
}

/** A bar chart that reads aloud as a list. `most` is the value of a full bar. */
export function Bars({ label, bars, most }: { label: string; bars: Bar[]; most?: number }) {
  const full = most ?? Math.max(1, ...bars.map(({ value }) => value));
  return (
    <ul class="bars" aria-label={label}>
      {bars.map(({ label, value, text, isMarked }) => (
        <li aria-current={isMarked}>
          <bdi>{label}</bdi> <span class="bar" style={{ "--share": value / full }} />{" "}
          <span>{text}</span>
        </li>
      ))}
    </ul>
  );
}
