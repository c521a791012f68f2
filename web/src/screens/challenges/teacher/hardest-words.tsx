import type { Schemas } from "../../../api/types";
import { Bars } from "../../../parts/bars";
import { say } from "../../../wording";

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
      text: say("teacher.won-of-played-solved-it", { won, played }),
    };
  });
  if (bars.length === 0) return null;
  return (
    <section class="paper">
      <h2>{say("teacher.the-hardest-words")}</h2>
      <Bars
        label={say("teacher.the-hardest-words")}
        most={worst}
        bars={bars.sort((a, b) => b.value - a.value).slice(0, MOST_SHOWN)}
      />
      <p class="aside">{say("teacher.a-bar-is-the")}</p>
    </section>
  );
}
