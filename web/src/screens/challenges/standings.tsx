import { readStandings } from "../../api/challenges";
import type { Challenge, Schemas } from "../../api/types";
import { Ranking } from "../../parts/ranking";

interface Props {
  challenge: Challenge;
  news: unknown;
  limit?: number;
}

export function Standings({ challenge: { id, pace }, news, limit }: Props) {
  return (
    <section class="paper">
      <h2>Standings</h2>
      <Ranking<Schemas["ChallengeStanding"]>
        label="Standings"
        read={(page) => readStandings(id, { ...page, limit })}
        news={news}
        columns={{
          Points: (row) => row.points,
          Won: (row) => row.won,
          ...(pace === "daily" && { Streak: (row) => row.currentStreak }),
        }}
        whenEmpty="Nobody has finished a puzzle yet."
      />
    </section>
  );
}
