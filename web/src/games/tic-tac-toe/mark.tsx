import "./tic-tac-toe.css";

const SHAPES = { X: "M26 26 L74 74 M74 26 L26 74", O: "M50 23 a27 27 0 1 0 0.1 0" };

export function Mark({ mark }: { mark: "X" | "O" }) {
  return (
    <svg class={`mark ${mark}`} viewBox="0 0 100 100" aria-hidden="true">
      <path d={SHAPES[mark]} pathLength={1} />
    </svg>
  );
}
