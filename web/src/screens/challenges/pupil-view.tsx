import { readAllResults, readPuzzles, readResults } from "../../api/challenges";
import type { ChallengeNews } from "../../api/follow";
import type { Challenge, Schemas } from "../../api/types";
import { useLoad } from "../../hooks/use-load";
import { useThrottled } from "../../hooks/use-throttled";
import { Trouble } from "../../parts/alert";
import { Ledger } from "../../parts/ledger";
import { gameHash } from "../../routes";
import { figureOf, say } from "../../wording";
import { PlayButton } from "./challenge-list";
import { DailyRecord } from "./daily-record";
import { hasPuzzlesLeft, progressInWords } from "./progress";
import { RaceCall } from "./race";
import { Standings } from "./standings";

// Every pupil hears of every finish, so they can't all read the standings each time.
const STANDINGS_MS = 30_000;

export function outcomeOf({ result, late, hints }: Schemas["PuzzleResult"]): string {
  if (!result) return say("challenge.begun");
  const how = { isLate: !!late, isHinted: !!hints };
  return result === "won" ? say("challenge.solved", how) : say("challenge.missed", how);
}

export function PupilView({ challenge, news }: { challenge: Challenge; news?: ChallengeNews }) {
  const { id, game, pace, status, puzzleCount } = challenge;
  const isRacing = pace === "host" && status !== "closed";
  const loaded = useLoad(async () => {
    if (isRacing) return;
    const results = puzzleCount ? readAllResults(id, puzzleCount) : readResults(id);
    return Promise.all([results, readPuzzles(id)]);
  }, [status]);
  const [[row] = [], puzzles = []] = loaded.data ?? [];
  const finished = useThrottled(news?.finished, STANDINGS_MS);
  return (
    <>
      <section class="paper">
        {isRacing ? (
          <>
            <h2>
              {challenge.progress.played > 0
                ? say("challenge.how-it-is-going")
                : say("challenge.get-ready")}
            </h2>
            {challenge.progress.played > 0 && <p>{progressInWords(challenge)}</p>}
            <p>
              {hasPuzzlesLeft(challenge)
                ? say("challenge.stay-here-the-puzzle")
                : say("challenge.that-was-the-last")}
            </p>
            <RaceCall challenge={challenge} />
          </>
        ) : (
          <>
            <h2>
              {hasPuzzlesLeft(challenge)
                ? say("challenge.how-it-is-going")
                : say("challenge.all-done")}
            </h2>
            {pace === "daily" && row ? (
              <DailyRecord challenge={challenge} row={row} />
            ) : (
              <p>{progressInWords(challenge)}</p>
            )}
            <div class="row">
              <PlayButton challenge={challenge} />
              <a class="button" href="#/">
                {say("challenge.back-to-the-games")}
              </a>
            </div>
          </>
        )}
        <Trouble of={loaded} />
        {row && row.games.length > 0 && (
          <Ledger
            label={say("challenge.your-puzzles")}
            columns={[
              say("challenge.answer"),
              say("challenge.result"),
              say("challenge.misses-text"),
              say("challenge.points"),
            ]}
          >
            {row.games.map((played) => (
              <tr>
                <th scope="row">
                  <a href={gameHash({ game, id: played.gameId })}>
                    <bdi>
                      {puzzles.find(({ puzzle }) => puzzle === played.puzzle)?.answer ??
                        say("challenge.puzzle-puzzle", { puzzle: played.puzzle })}
                    </bdi>
                  </a>
                </th>
                <td>{outcomeOf(played)}</td>
                <td>{played.misses}</td>
                <td>{figureOf(played.points)}</td>
              </tr>
            ))}
          </Ledger>
        )}
      </section>
      {challenge.showStandings && !isRacing && <Standings challenge={challenge} news={finished} />}
    </>
  );
}
