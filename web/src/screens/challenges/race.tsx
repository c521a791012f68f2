import { playChallenge, readChallenge } from "../../api/challenges";
import type { Challenge, Game } from "../../api/types";
import { usePlayer } from "../../hooks/use-browser";
import { useChallengeNews } from "../../hooks/use-challenge-news";
import { useLoad } from "../../hooks/use-load";
import { Trouble } from "../../parts/alert";
import { challengeHash, gameHash } from "../../routes";
import { isSeated } from "../../table/seating";

/** The challenge that a game belongs to, read again when the game ends. */
export function useChallengeOf(game: Game | undefined): Challenge | undefined {
  const id = usePlayer() && game?.challenge?.id;
  const status = game?.status;
  const { data } = useLoad(
    async () => (id ? { status, challenge: await readChallenge(id) } : null),
    [id, status],
  );
  return data?.status === status ? data?.challenge : undefined;
}

/** Takes a racer to each puzzle as the teacher opens it, and to the results at the end. */
export function RaceCall({ challenge: { id }, game }: { challenge: Challenge; game?: Game }) {
  const player = usePlayer();
  const news = useChallengeNews(!game || isSeated(game, player) ? id : null);
  const isOver = news?.status === "closed";
  const puzzle = news?.status === "open" ? news.currentPuzzle : null;
  const from = location.hash;
  const moving = useLoad(async () => {
    if (!puzzle || puzzle === game?.challenge?.puzzle) return;
    const next = await playChallenge(id);
    if (location.hash === from) location.replace(gameHash(next));
  }, [puzzle]);
  return (
    <>
      <Trouble of={moving} />
      {game && isOver && (
        <p class="paper" role="status">
          <a href={challengeHash(id)}>The race is over. See who won!</a>
        </p>
      )}
    </>
  );
}
