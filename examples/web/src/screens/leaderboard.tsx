import { useState } from "preact/hooks";
import { api, dataOf } from "../api/client";
import type { operations } from "../api/schema.generated";
import type { GameName } from "../api/types";
import { usePlayer } from "../hooks/use-browser";
import { useLoad } from "../hooks/use-load";
import { Alert } from "../parts/alert";
import { Choice } from "../parts/fields";
import { Ledger } from "../parts/ledger";
import { GAME_NAMES, TITLES } from "../routes";

type Period = NonNullable<operations["getLeaderboard"]["parameters"]["query"]>["period"];

export function Leaderboard() {
  const player = usePlayer();
  const [game, setGame] = useState<GameName>("hangman");
  const [period, setPeriod] = useState<Period>("all");
  const { data, trouble } = useLoad(
    () =>
      dataOf(api.GET("/leaderboards/{game}", { params: { path: { game }, query: { period } } })),
    [game, period],
  );
  return (
    <section class="paper">
      <h2>Leaderboards</h2>
      <div class="filters">
        <Choice
          label="Game"
          value={game}
          options={GAME_NAMES.map((name) => [name, TITLES[name]])}
          onChange={setGame}
        />
        <Choice
          label="Period"
          value={period}
          options={[
            ["all", "All time"],
            ["week", "This week"],
            ["day", "Today"],
          ]}
          onChange={setPeriod}
        />
      </div>
      <Alert words={trouble} />
      {data?.items.length === 0 && (
        <p class="aside">No ranked games yet. The top line is yours for the taking.</p>
      )}
      {data && data.items.length > 0 && (
        <Ledger label="Leaders" columns={["Player", "Points", "Won", "Played"]}>
          {data.items.map(({ rank, playerId, name, points, won, played }) => (
            <tr aria-current={playerId === player?.id}>
              <th scope="row">
                <span class="rank">{rank}</span> <bdi>{name}</bdi>
              </th>
              {[points, won, played].map((figure) => (
                <td>{figure.toLocaleString()}</td>
              ))}
            </tr>
          ))}
        </Ledger>
      )}
    </section>
  );
}
