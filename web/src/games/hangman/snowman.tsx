// In the order that they go.
const STROKES = [
  "M72 34 H122 M82 34 V10 H112 V34",
  "M68 96 L34 76 M44 82 L42 68",
  "M126 96 L160 76 M150 82 L152 68",
  "M97 58 L116 62 L97 65",
  "M88 50 v1 M106 50 v1",
  "M97 34 a21 21 0 1 1 -1 0",
  "M97 92 v1 M97 105 v1 M97 118 v1",
  "M84 73 A31 29 0 0 0 78 124 M110 73 A31 29 0 0 1 116 124",
  "M78 124 C44 138 52 182 80 184",
  "M116 124 C150 138 142 182 114 184",
];

/** Chalk on a slate, rubbed out as he melts into a puddle. `melted` runs from 0 to 1. */
export function Snowman({ melted }: { melted: number }) {
  const goneOf = (index: number) => Math.min(1, Math.max(0, melted * STROKES.length - index));
  return (
    <svg class="gallows snowman" viewBox="0 0 194 200" aria-hidden="true">
      <path class="ghost" d={STROKES.join(" ")} />
      {STROKES.map((d, index) => (
        <path d={d} style={{ opacity: 1 - goneOf(index) }} />
      ))}
      <ellipse cx="97" cy="187" rx={40 + melted * 48} ry={2 + melted * 7} />
    </svg>
  );
}
