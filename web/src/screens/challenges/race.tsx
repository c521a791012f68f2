import { useEffect } from "preact/hooks";
import { lastChallenge, playChallenge, readChallenge } from "../../api/challenges";
import { isGone } from "../../api/refusals";
import type { Challenge, Game } from "../../api/types";
import { currentPlayer } from "../../browser/session";
import { usePlayer } from "../../hooks/use-browser";
import { useChallengeNews } from "../../hooks/use-challenge-news";
import { useLoad } from "../../hooks/use-load";
import { Alert, Trouble } from "../../parts/alert";
import { challengeHash, gameHash } from "../../routes";
import { isSeated } from "../../game-screen/seating";
import { say } from "../../wording";
import { Withdrawn } from "./withdrawn";

/** A race is read once, since its stream tells of every change that a racer needs. */
function raceOf(game?: Game): Challenge | undefined {
  const known = game?.challenge ? lastChallenge.get(game.challenge.id) : undefined;
  return known?.pace === "host" ? known : undefined;
}

/** Whether this is the player's own puzzle in a race. Their one stream is then the race's. */
export const isRacing = (game: Game) => !!raceOf(game) && isSeated(game, currentPlayer());

/** The challenge that a game belongs to. Its progress is read again when the game ends. */
export function useChallengeOf(game: Game | undefined) {
  const id = usePlayer() && game?.challenge?.id;
  const status = game?.status;
  const { data, isGone: isWithdrawn } = useLoad(
    async () => (id && !raceOf(game) ? { status, challenge: await readChallenge(id) } : null),
    [id, status],
  );
  const challenge = raceOf(game) ?? (data?.status === status ? data?.challenge : undefined);
  return { challenge, isWithdrawn };
}

interface Props {
  challenge: Challenge;
  game?: Game;
  onOver?: () => void;
}

/** Takes a racer to each puzzle as the teacher opens it, and to the results at the end. */
export function RaceCall({ challenge: { id, puzzleCount, showStandings }, game, onOver }: Props) {
  const { news, trouble } = useChallengeNews(id);
  const isOver = news?.status === "closed";
  const puzzle = news?.status === "open" ? news.currentPuzzle : null;
  const from = location.hash;
  const moving = useLoad(async () => {
    if (!puzzle || puzzle === game?.challenge?.puzzle) return;
    const next = await playChallenge(id);
    // Someone who has done this puzzle came here to see how it went.
    if (!game && next.status === "finished") return;
    if (location.hash === from) location.replace(gameHash(next));
  }, [puzzle]);
  useEffect(() => {
    if (isOver && game?.status === "active") onOver?.();
  }, [isOver]);
  if (game && isGone(trouble)) return <Withdrawn challengeId={id} />;
  return (
    <>
      <Trouble of={moving} />
      {game && <Alert words={trouble?.message} />}
      {game && isOver && (
        <p class="paper" role="status">
          <a href={challengeHash(id)}>
            {showStandings
              ? say("challenge.the-race-is-over")
              : say("challenge.the-race-is-over-alone")}
          </a>
        </p>
      )}
      {game?.status === "finished" && puzzle && (
        <p role="status">
          {puzzle === puzzleCount
            ? say("challenge.that-was-the-last")
            : say("challenge.stay-here-the-next")}
        </p>
      )}
    </>
  );
}
