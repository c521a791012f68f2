import { playChallenge, readResults } from "../../api/challenges";
import type { Challenge, Game, Schemas } from "../../api/types";
import { usePlayer } from "../../hooks/use-browser";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { challengeHash, goTo } from "../../routes";
import { DailyRecord } from "../../screens/challenges/daily-record";
import { hasPuzzlesLeft } from "../../screens/challenges/progress";
import { isSeated } from "../seating";
import { say } from "../../wording";
import { Share } from "./share";

function pointsInWords({ result, points, late, hints }: Schemas["PuzzleResult"]): string {
  if (result !== "won") return "";
  if (late) return say("table.no-points-this-time");
  if (hints) return say("table.no-points-this-time-you");
  return say("table.you-earn-points", { count: points });
}

/** After a challenge's puzzle: what it earned, and the way on. */
export function ChallengeEnding({ game, challenge }: { game: Game; challenge: Challenge }) {
  const player = usePlayer();
  const { run, refusal } = useTask();
  const isMine = isSeated(game, player);
  const { data: rows } = useLoad(async () =>
    isMine ? readResults(challenge.id, Math.max(1, (game.challenge?.puzzle ?? 1) - 99)) : [],
  );
  const row = rows?.find(({ playerId }) => playerId === player?.id);
  const played = row?.games.find(({ gameId }) => gameId === game.id);
  const isOpen = challenge.status === "open";
  const hasNext = isMine && challenge.pace === "own" && isOpen && hasPuzzlesLeft(challenge);
  return (
    <>
      {played && <p>{pointsInWords(played)}</p>}
      {row && challenge.pace === "daily" && (
        <div class="paper">
          <DailyRecord challenge={challenge} row={row} marked={game.id} />
        </div>
      )}
      <div class="row">
        {hasNext && (
          <Button
            class="button primary"
            onPress={() => run(() => playChallenge(challenge.id).then(goTo))}
          >
            {say("table.next-puzzle")}
          </Button>
        )}
        <a class={hasNext ? "button" : "button primary"} href={challengeHash(challenge.id)}>
          {isMine ? say("table.see-how-it-went") : say("table.back-to-the-results")}
        </a>
        {challenge.pace === "daily" && game.game !== "tic-tac-toe" && (
          <Share name={game.game} id={game.id} />
        )}
      </div>
      <Alert words={refusal} />
    </>
  );
}
