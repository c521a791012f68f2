import type { Schemas } from "../../../api/types";
import { Bars } from "../../../parts/bars";

const MOST_SHOWN = 10;

export function HardestWords({ puzzles }: { puzzles: Schemas["ChallengePuzzle"][] }) {
  const tried = puzzles.filter(({ played }) => played > 0);
  const worst =
    1 + Math.max(0, ...tried.map(({ wonByMisses }) => wonByMisses.findLastIndex(Boolean)));
  const bars = tried.map(({ answer, played, won, wonByMisses }) => {
    const misses = wonByMisses.reduce((sum, pupils, count) => sum + pupils * count, 0);
    return {
      label: answer,
      value: (misses + (played - won) * worst) / played,
      text: `${won} of ${played} solved it`,
    };
  });
  if (bars.length === 0) return null;
  return (
    <section class="paper">
      <h2>The hardest words</h2>
      <Bars
        label="The hardest words"
        most={worst}
        bars={bars.sort((a, b) => b.value - a.value).slice(0, MOST_SHOWN)}
      />
      <p class="aside">
        A bar is the class's average misses. Not solving a word counts as more than any win took.
      </p>
    </section>
  );
}
