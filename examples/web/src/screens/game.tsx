import { useLayoutEffect } from "preact/hooks";
import { rematch } from "../api/moves";
import type { Game, GameName } from "../api/types";
import { wheelMessage } from "../games/wheel/commentary";
import { usePlayer } from "../hooks/use-browser";
import { useGame } from "../hooks/use-game";
import { useTask } from "../hooks/use-task";
import { Alert } from "../parts/alert";
import { Heading } from "../parts/heading";
import { goTo, TITLES } from "../routes";
import { Actions } from "../table/actions";
import { Board } from "../table/board";
import { Ending } from "../table/ending";
import { Invitation } from "../table/invitation";
import { isOnTurn, isSeated, nameOf } from "../table/seating";
import { Seats } from "../table/seats";

interface Props {
  name: GameName;
  id: string;
  invite: string | null;
}

export function GameScreen({ name, id, invite }: Props) {
  const player = usePlayer();
  const { game, trouble, isReplaying, receive, skip } = useGame(name, id);
  const { run, isBusy, refusal, dismiss } = useTask();
  useLayoutEffect(dismiss, [game?.version]);

  const hasSeat = game !== undefined && isSeated(game, player);
  const play = (move: () => Promise<Game>) => run(async () => receive(await move()));
  function can(action: string): boolean {
    if (!game?.actions.includes(action) || isReplaying) return false;
    return action === "quit" ? hasSeat : isOnTurn(game, player);
  }

  return (
    <section
      class={`table ${name}`}
      data-version={isBusy || isReplaying ? undefined : game?.version}
    >
      <header>
        <div>
          <Heading>{TITLES[name]}</Heading>
          {game && <p class="standing">{standingOf(game, hasSeat)}</p>}
        </div>
        {game && <Seats game={game} />}
      </header>
      {!game && <Alert words={trouble} />}
      {game && (
        <>
          <Invitation game={game} invite={invite} play={play} />
          <Board game={game} can={can} play={play}>
            <div class="notices">
              <p class="message" role="status">
                {game.game === "wheel-of-fortune" ? wheelMessage(game, isReplaying) : game.message}
              </p>
              <Alert words={refusal ?? trouble} />
            </div>
          </Board>
          {game.status === "finished" ? (
            <Ending
              game={game}
              onRematch={hasSeat ? () => run(() => rematch(game).then(goTo)) : undefined}
            />
          ) : (
            hasSeat && (
              <Actions game={game} can={can} play={play} onSkip={isReplaying ? skip : undefined} />
            )
          )}
        </>
      )}
    </section>
  );
}

function standingOf(game: Game, hasSeat: boolean): string {
  const facts = [
    hasSeat ? (game.ranked ? "Ranked" : "Just for fun") : "Watching",
    game.game === "wheel-of-fortune" &&
      game.options.rounds > 1 &&
      `Round ${game.state.round} of ${game.options.rounds}`,
    game.turn !== null && game.seats.length > 1 && `${nameOf(game, game.turn)} to play`,
    game.deadline && `Move by ${new Date(game.deadline).toLocaleTimeString()}`,
  ];
  return facts.filter(Boolean).join(" · ");
}
