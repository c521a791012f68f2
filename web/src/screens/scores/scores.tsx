import { api, dataOf } from "../../api/client";
import type { Player } from "../../browser/session";
import { usePlayer } from "../../hooks/use-browser";
import { useLoad } from "../../hooks/use-load";
import { Trouble } from "../../parts/alert";
import { GuestBook } from "../../parts/guest-book";
import { Heading } from "../../parts/heading";
import { Ledger } from "../../parts/ledger";
import { GAME_NAMES, titleOf } from "../../routes";
import { figureOf, say } from "../../wording";
import { Leaderboard } from "./leaderboard";
import { Homework } from "../term/practice";

export function Scores() {
  const player = usePlayer();
  return (
    <div class="pages">
      <Heading>{say("scores.the-house-ledger")}</Heading>
      {player ? (
        <Scoreboard player={player} />
      ) : (
        <GuestBook>{say("scores.with-a-name-your")}</GuestBook>
      )}
      <Homework />
      <Leaderboard />
    </div>
  );
}

function Scoreboard({ player: { id } }: { player: Player }) {
  const loaded = useLoad(
    () => dataOf(api.GET("/players/{id}/scoreboard", { params: { path: { id } } })),
    [id],
  );
  const { data } = loaded;
  return (
    <section class="paper">
      <h2>{say("scores.your-scoreboard")}</h2>
      <p class="aside">{say("scores.only-ranked-games")}</p>
      <Trouble of={loaded} />
      {data && (
        <Ledger
          label={say("scores.your-results")}
          columns={[
            say("scores.game"),
            say("scores.points"),
            say("scores.won"),
            say("scores.lost"),
            say("scores.drawn"),
            say("scores.best-streak"),
          ]}
        >
          {GAME_NAMES.map((name) => {
            const score = data.games[name];
            return (
              score && (
                <tr>
                  <th scope="row">{titleOf(name)}</th>
                  {[score.points, score.won, score.lost, score.drawn, score.bestStreak].map(
                    (figure) => (
                      <td>{figureOf(figure)}</td>
                    ),
                  )}
                </tr>
              )
            );
          })}
        </Ledger>
      )}
    </section>
  );
}
