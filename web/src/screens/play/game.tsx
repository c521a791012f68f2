import { useLayoutEffect } from "preact/hooks";
import { isRefusal } from "../../api/refusals";
import type { GameName } from "../../api/types";
import { noteSecret } from "../../browser/guest-games";
import { partsOf } from "../../games/registry";
import { usePlayer } from "../../hooks/use-browser";
import { useGame } from "../../hooks/use-game";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { Heading } from "../../parts/heading";
import { ShareLink } from "../../parts/sharing";
import { gameHash, titleOf } from "../../routes";
import { Actions } from "../../game-screen/actions";
import { isFailedSearch } from "../../game-screen/called-off";
import { Ending } from "../../game-screen/ending/ending";
import { HostControls } from "../../game-screen/host-controls";
import { Invitation } from "../../game-screen/invitation";
import { Message } from "../../game-screen/message";
import { Occasion } from "../../game-screen/occasion";
import { isOnTurn, isOpenSecret, isStillIn } from "../../game-screen/seating";
import { Seats } from "../../game-screen/seats";
import { Standing } from "../../game-screen/standing";
import { useMoves } from "../../game-screen/use-moves";
import { isRacing, RaceCall, useChallengeOf } from "../challenges/race";
import { Withdrawn } from "../challenges/withdrawn";
import { say } from "../../wording";
import { PrivateGame } from "./private-game";

interface Props {
  name: GameName;
  id: string;
  query: URLSearchParams;
}

export function GameScreen({ name, id, query }: Props) {
  const player = usePlayer();
  const followed = useGame(name, id, isRacing);
  const { game, newest, trouble, isReplaying, refresh, skip } = followed;
  const { challenge, isWithdrawn } = useChallengeOf(game);
  const { play, playInOrder, isBusy, refusal } = useMoves(followed);

  // Anyone with the address can play a secret, so its setter's screen must hold back.
  const isSetter = query.has("send");
  useLayoutEffect(() => {
    if (game && isOpenSecret(game)) noteSecret(game, player?.id, isSetter);
  }, [game?.id, player?.id, isSetter]);
  const isMyTurn = !!game && !isSetter && isOnTurn(game, player);
  // A clock runs on during a replay, so the line that shows it must name whose it is.
  const onTheClock = newest.current?.deadline ? newest.current : null;
  const isHost = !!game && game.hostId === player?.id;
  const can = (action: string) => isMyTurn && !isReplaying && game.actions.includes(action);

  if (game?.challenge && isRefusal(trouble, 404))
    return <Withdrawn challengeId={game.challenge.id} />;
  if (isRefusal(trouble, 401) || isRefusal(trouble, 403)) return <PrivateGame />;
  const troubleInWords = isRefusal(trouble, 404)
    ? say("play.there-is-no-such-game")
    : trouble?.message;
  const { Board } = partsOf({ game: name });
  const notices = game && (
    <div class="notices">
      <Message
        words={
          game.status === "waiting" ? say("table.waiting-for-the-other-players") : game.message
        }
      />
      <Alert words={refusal ?? troubleInWords} />
    </div>
  );
  const actions = game && game.status !== "finished" && !isSetter && (
    <Actions game={game} can={can} play={play} onSkip={isReplaying ? skip : undefined} />
  );
  return (
    <section
      class={`table ${name} ${isHost ? "big-screen" : ""}`}
      data-version={isBusy || isReplaying ? undefined : game?.version}
    >
      <header>
        <div>
          <Heading news={isMyTurn && game.seats.length > 1 && say("play.your-turn")}>
            {titleOf(name)}
          </Heading>
          {game && <Standing game={onTheClock ?? game} challenge={challenge} />}
        </div>
        {game && !game.challenge && !isFailedSearch(game) && <Seats game={game} />}
      </header>
      {!game && <Alert words={troubleInWords} />}
      {game && (
        <>
          {isSetter && game.status === "active" && (
            <section class="paper">
              <h2>{say("play.your-secret-is-set")}</h2>
              <p>{say("play.send-the-link-to")}</p>
              <ShareLink label={say("play.send-them-this-link")} hash={gameHash(game)} />
              <Button onPress={() => location.replace(gameHash(game))}>
                {say("play.play-on-this-device")}
              </Button>
            </section>
          )}
          <Invitation game={game} invite={query.get("invite")} play={play} />
          {challenge && isRacing(game) && (
            <RaceCall challenge={challenge} game={game} onOver={refresh} />
          )}
          {isWithdrawn && game.challenge && <Withdrawn challengeId={game.challenge.id} />}
          <Occasion game={game} />
          {game.status === "waiting" ? (
            <>
              {notices}
              {actions}
            </>
          ) : (
            !isFailedSearch(game) && (
              <Board
                game={game}
                can={can}
                hasControls={isHost || isSetter ? isMyTurn : isStillIn(game, player)}
                play={play}
                playInOrder={playInOrder}
                actions={actions}
              >
                {notices}
              </Board>
            )
          )}
          {game.status === "finished" && (
            <Ending game={game} challenge={challenge} isSetter={isSetter} />
          )}
          <HostControls game={newest.current ?? game} play={play} />
        </>
      )}
    </section>
  );
}
