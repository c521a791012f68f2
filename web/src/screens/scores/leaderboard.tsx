import { useState } from "preact/hooks";
import { api, dataOf } from "../../api/client";
import { readMyGroups } from "../../api/groups";
import type { GameName } from "../../api/types";
import { usePlayer } from "../../hooks/use-browser";
import { useLoad } from "../../hooks/use-load";
import { Choice, Menu } from "../../parts/fields";
import { Ranking } from "../../parts/ranking";
import { GAME_NAMES, titleOf } from "../../routes";
import { say } from "../../wording";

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
      <h2>{say("scores.leaderboards")}</h2>
      <div class="filters">
        <Choice
          label={say("scores.game")}
          value={game}
          options={GAME_NAMES.map((name) => [name, titleOf(name)])}
          onChange={setGame}
        />
        <Choice
          label={say("scores.period")}
          value={period}
          options={[
            ["all", say("scores.all-time")],
            ["week", say("scores.this-week")],
            ["day", say("scores.today")],
          ]}
          onChange={setPeriod}
        />
        {groups.length > 0 && (
          <Menu
            label={say("scores.among")}
            value={groupId}
            options={[
              [undefined, say("scores.everyone")],
              ...groups.map(({ id, name }): [string, string] => [id, name]),
            ]}
            onChange={(groupId) => setAmong({ groupId })}
          />
        )}
      </div>
      <Ranking
        key={`${game} ${period} ${groupId}`}
        label={say("scores.leaders")}
        read={(page) =>
          dataOf(
            api.GET("/leaderboards/{game}", {
              params: { path: { game }, query: { period, ...scope, ...page } },
            }),
          )
        }
        columns={{
          [say("scores.points")]: (row) => row.points,
          [say("scores.won")]: (row) => row.won,
          [say("scores.played")]: (row) => row.played,
        }}
        whenEmpty={say("scores.no-ranked-games-yet")}
      />
      <h2>{say("scores.ratings")}</h2>
      <Ranking
        key={`${game} ${groupId}`}
        label={say("scores.ratings")}
        read={(page) =>
          dataOf(
            api.GET("/ratings/{game}", {
              params: { path: { game }, query: { ...scope, ...page } },
            }),
          )
        }
        columns={{
          [say("scores.rating")]: (row) => Math.round(row.rating),
          [say("scores.played")]: (row) => row.played,
        }}
        whenEmpty={groupId ? say("scores.no-ratings-yet-in") : say("scores.no-ratings-yet-play")}
      />
    </section>
  );
}
