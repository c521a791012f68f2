import { readStandings } from "../../api/challenges";
import type { Challenge, Schemas } from "../../api/types";
import { Ranking } from "../../parts/ranking";
import { say } from "../../wording";

interface Props {
  challenge: Challenge;
  news: unknown;
  limit?: number;
}

export function Standings({ challenge: { id, pace }, news, limit }: Props) {
  return (
    <section class="paper">
      <h2>{say("challenge.standings")}</h2>
      <Ranking<Schemas["ChallengeStanding"]>
        label={say("challenge.standings")}
        read={(page) => readStandings(id, { ...page, limit })}
        news={news}
        columns={{
          [say("challenge.points")]: (row) => row.points,
          [say("challenge.won")]: (row) => row.won,
          ...(pace === "daily" && { [say("challenge.streak")]: (row) => row.currentStreak }),
        }}
        whenEmpty={say("challenge.nobody-has-finished-a")}
      />
    </section>
  );
}
