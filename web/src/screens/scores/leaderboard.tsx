import { useState } from "preact/hooks";
import { api, dataOf } from "../../api/client";
import { readMyGroups } from "../../api/groups";
import type { GameName } from "../../api/types";
import { usePlayer } from "../../hooks/use-browser";
import { useLoad } from "../../hooks/use-load";
import { Choice, Menu } from "../../parts/fields";
import { Ranking } from "../../parts/ranking";
import { GAME_NAMES, TITLES } from "../../routes";

export function Leaderboard() {
  const player = usePlayer();
  const { data: groups = [] } = useLoad(readMyGroups);
  const [game, setGame] = useState<GameName>("hangman");
  const [period, setPeriod] = useState<"all" | "week" | "day">("all");
  const [among, setAmong] = useState<{ groupId?: string }>();
  const { groupId } = among ?? { groupId: player?.managedBy };
  const scope = { groupId, me: player ? true : undefined };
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
        {groups.length > 0 && (
          <Menu
            label="Among"
            value={groupId}
            options={[
              [undefined, "Everyone"],
              ...groups.map(({ id, name }): [string, string] => [id, name]),
            ]}
            onChange={(groupId) => setAmong({ groupId })}
          />
        )}
      </div>
      <Ranking
        key={`${game} ${period} ${groupId}`}
        label="Leaders"
        read={(page) =>
          dataOf(
            api.GET("/leaderboards/{game}", {
              params: { path: { game }, query: { period, ...scope, ...page } },
            }),
          )
        }
        columns={{
          Points: (row) => row.points,
          Won: (row) => row.won,
          Played: (row) => row.played,
        }}
        whenEmpty="No ranked games yet. The top line is yours for the taking."
      />
      {(game === "tic-tac-toe" || game === "wheel-of-fortune") && (
        <>
          <h2>Ratings</h2>
          <Ranking
            key={`${game} ${groupId}`}
            label="Ratings"
            read={(page) =>
              dataOf(
                api.GET("/ratings/{game}", {
                  params: { path: { game }, query: { ...scope, ...page } },
                }),
              )
            }
            columns={{ Rating: (row) => Math.round(row.rating), Played: (row) => row.played }}
            whenEmpty={
              groupId
                ? "No ratings yet. In a class, they come from games that a teacher hosts."
                : "No ratings yet. Play against “Anyone online” to get one."
            }
          />
        </>
      )}
    </section>
  );
}
