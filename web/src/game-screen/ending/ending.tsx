import { useLayoutEffect, useRef } from "preact/hooks";
import { playAgain } from "../../api/games";
import { searchAgain } from "../../api/search";
import type { Challenge, Game, GameName } from "../../api/types";
import type { Player } from "../../browser/session";
import { usePlayer } from "../../hooks/use-browser";
import { useGame } from "../../hooks/use-game";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { goTo } from "../../routes";
import { isCalledOff, isFailedSearch } from "../called-off";
import { isMaker, isSeated, isStillIn, nameOf } from "../seating";
import { say } from "../../wording";
import { ChallengeEnding } from "./challenge-ending";
import { NewPuzzles } from "./new-puzzles";
import { Share } from "./share";
import { Practice } from "../../screens/term/practice";

function verdictOf(game: Game, player: Player | null): string {
  const results = game.seats.map((seat) => seat.result);
  const hasLeft = isSeated(game, player) && !isStillIn(game, player);
  if (isFailedSearch(game) && isStillIn(game, player)) return say("table.nobody-came");
  if (isCalledOff(game)) return say("table.called-off");
  // Those who stayed may have drawn, but whoever left has lost.
  if (hasLeft && !results.includes("won")) return say("table.not-this-time");
  if (results.includes("drawn")) return say("table.a-draw");
  if (!results.includes("won")) return say("table.not-this-time");
  return results.length === 1
    ? say("table.well-played")
    : say("table.name-wins", { name: nameOf(game, results.indexOf("won")) });
}

/** For a win that the leaderboards won't show. */
function whyNoPoints(game: Game, player: Player | null): string | null {
  const winner = game.seats.find(({ result, kind }) => result === "won" && kind === "human");
  if (!winner || game.ranked || game.rated || !isSeated(game, player)) return null;
  if (!player) return say("table.no-points-this-time-only");
  if (game.seats.length > 1 && winner.playerId !== player.id) return null;
  if ("daily" in game.options && game.options.daily) return say("table.no-points-for-a-daily");
  if (game.preset) return say("table.no-points-for-a-secret");
  if (game.seats.filter(({ kind }) => kind === "human").length > 1)
    return say("table.no-points-among-friends");
  if (!winner.playerId) return say("table.no-points-this-time-this");
  return say("table.no-points-this-time-they");
}

interface Props {
  game: Game;
  challenge?: Challenge;
  /** The game was a friend's, and so is its rematch. */
  isSetter: boolean;
}

export function Ending({ game, challenge, isSetter }: Props) {
  const player = usePlayer();
  const heading = useRef<HTMLHeadingElement>(null);
  // The control that had the focus is gone.
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <section class={game.seats.some(({ result }) => result === "won") ? "ending won" : "ending"}>
      <h2 ref={heading} tabIndex={-1}>
        {verdictOf(game, player)}
      </h2>
      {game.challenge ? (
        challenge && <ChallengeEnding game={game} challenge={challenge} />
      ) : game.practice ? (
        <Practice isAfterGame />
      ) : (
        <WhatNext game={game} isSetter={isSetter} />
      )}
    </section>
  );
}

function WhatNext({ game, isSetter }: Props) {
  const player = usePlayer();
  const hasSearched = isFailedSearch(game) && isSeated(game, player);
  const note =
    hasSearched && !isStillIn(game, player)
      ? say("table.leaving-ends-a-search")
      : !isSetter && whyNoPoints(game, player);
  const { run, refusal } = useTask();
  const mayRematch =
    !isSetter &&
    game.actions.includes("rematch") &&
    (isSeated(game, player) || isMaker(game, player));
  const rematch = () => run(() => playAgain(game).then(goTo));
  const isOffered = game.rematchId && game.seats.length > 1;
  return (
    <>
      {note && <p>{note}</p>}
      <div class="row">
        {mayRematch &&
          (isOffered && game.rematchId ? (
            <RematchOffer name={game.game} id={game.rematchId} onJoin={rematch} />
          ) : (
            <Button class="button primary" onPress={rematch}>
              {say("table.rematch")}
            </Button>
          ))}
        {hasSearched && (
          <Button class="button primary" onPress={() => run(() => searchAgain(game).then(goTo))}>
            {say("table.search-again")}
          </Button>
        )}
        <a class="button" href="#/">
          {say("table.another-game")}
        </a>
        {game.game !== "tic-tac-toe" && !isCalledOff(game) && (
          <Share name={game.game} id={game.id} />
        )}
      </div>
      {mayRematch && game.hostId === player?.id && game.game !== "tic-tac-toe" && (
        <NewPuzzles game={game} />
      )}
      <Alert words={refusal} />
    </>
  );
}

function RematchOffer({ name, id, onJoin }: { name: GameName; id: string; onJoin: () => void }) {
  const player = usePlayer();
  const { game } = useGame(name, id);
  if (game && isCalledOff(game))
    return <p role="status">{say("table.the-rematch-was-called-off")}</p>;
  if (game && !isSeated(game, player) && !isMaker(game, player))
    return <p role="status">{say("table.no-seat-in-the-rematch")}</p>;
  return (
    <Button class="button primary" onPress={onJoin}>
      {say("table.join-the-rematch")}
    </Button>
  );
}
