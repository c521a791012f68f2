import type { Challenge, Schemas } from "../../api/types";
import { Bars } from "../../parts/bars";
import { say } from "../../wording";

interface Props {
  challenge: Challenge;
  row: Schemas["MemberResult"];
  /** The id of a game whose bar is picked out. */
  marked?: string;
}

/** A player's streak, and how their wins are spread by misses. */
export function DailyRecord({ challenge: { progress }, row, marked }: Props) {
  const wins = row.games.filter(({ result }) => result === "won");
  const most = Math.max(4, ...wins.map(({ misses }) => misses ?? 0));
  const figures = {
    [say("challenge.played")]: progress.played,
    [say("challenge.won")]: progress.won,
    [say("challenge.streak")]: progress.currentStreak,
    [say("challenge.best-streak")]: progress.bestStreak,
  };
  return (
    <>
      <dl class="figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <h3>{say("challenge.your-wins")}</h3>
      <Bars
        label={say("challenge.your-wins-by-misses")}
        bars={Array.from({ length: most + 1 }, (_, count) => {
          const alike = wins.filter(({ misses }) => misses === count);
          return {
            label: say("challenge.misses", { count }),
            value: alike.length,
            text: String(alike.length),
            isMarked: alike.some(({ gameId }) => gameId === marked),
          };
        })}
      />
    </>
  );
}
