const STROKES = [
  "M18 184 Q90 179 176 185",
  "M52 182 Q49 100 53 18",
  "M44 21 Q95 16 142 21 M53 54 L86 20",
  "M132 20 L133 46",
  "M133 46 a17 17 0 1 1 -1 0",
  "M133 80 Q135 104 132 126",
  "M133 92 L110 112",
  "M134 92 L157 111",
  "M132 126 L114 158",
  "M132 126 L151 158",
];

/** Chalk on a slate. `drawn` runs from 0 to 1, so that it suits any number of guesses. */
export function Gallows({ drawn }: { drawn: number }) {
  const leftOf = (index: number) => 1 - Math.min(1, Math.max(0, drawn * STROKES.length - index));
  return (
    <svg class="gallows" viewBox="0 0 194 200" aria-hidden="true">
      <path class="ghost" d={STROKES.join(" ")} />
      {STROKES.map((d, index) => (
        <path
          d={d}
          pathLength={1}
          style={{ strokeDashoffset: leftOf(index), opacity: leftOf(index) < 1 ? 1 : 0 }}
        />
      ))}
    </svg>
  );
}
