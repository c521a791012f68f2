import { acceptRematch, join, leave, quit, startNow } from "../api/moves";
import type { Game, TicTacToe, WheelOfFortune } from "../api/types";
import { usePlayer } from "../hooks/use-browser";
import { Button } from "../parts/button";
import { GuestBook } from "../parts/guest-book";
import { CopyLink, JoinPoster } from "../parts/sharing";
import { go, inviteHash } from "../routes";
import type { BoardProps } from "./play";
import { isMaker, isSearching, isSeated, nameOf } from "./seating";

interface Props<Played extends Game> extends Pick<BoardProps<Played>, "game" | "play"> {
  /** From the link that led here. */
  invite?: string | null;
}

/** While a game waits: the code and link for its maker to give out, or the seat for a friend to take. */
export function Invitation({ game, invite, play }: Props<Game>) {
  const player = usePlayer();
  if (game.game !== "tic-tac-toe" && game.game !== "wheel-of-fortune") return null;
  const isInvited = !!invite && !isSeated(game, player) && !isMaker(game, player);
  if (game.status === "finished") return null;
  if (isInvited && !game.actions.includes("join")) {
    return <p class="paper">This table is full and the game has begun, but you can watch.</p>;
  }
  if (game.status !== "waiting") return null;
  if (game.seats.some(({ playerId, ready }) => playerId === player?.id && !ready)) {
    const accept = () => play(() => acceptRematch(game));
    return <Offer words="You are challenged to a rematch" onTake={accept} />;
  }
  if (!game.seats.some(({ kind }) => kind === "open")) return null;
  if (game.invite) return <Gathering game={game} invite={game.invite} play={play} />;
  if (isSeated(game, player)) return <Waiting game={game} play={play} />;
  if (!invite) return null;
  if (!player) return <GuestBook>You are invited. Give a name to take your seat.</GuestBook>;
  const words = `${game.hostId ? "Your host" : nameOf(game, 0)} has saved you a seat`;
  return <Offer words={words} onTake={() => play(() => join(game, invite))} />;
}

function Offer({ words, onTake }: { words: string; onTake: () => void }) {
  return (
    <section class="paper">
      <h2>{words}</h2>
      <Button class="button primary" onPress={onTake}>
        Take the seat
      </Button>
    </section>
  );
}

function Gathering({ game, invite, play }: Props<TicTacToe | WheelOfFortune> & { invite: string }) {
  const player = usePlayer();
  const filled = game.seats.filter(({ kind }) => kind !== "open").length;
  return (
    <section class="paper">
      <h2>{game.hostId || game.seats.length > 2 ? "Invite the players" : "Invite a friend"}</h2>
      {game.joinCode && <JoinPoster code={game.joinCode} />}
      <CopyLink key={invite} label="Send them this link" hash={inviteHash(game, invite)} />
      <div class="row">
        {game.actions.includes("start") && (
          <Button class="button primary" onPress={() => play(() => startNow(game))}>
            Start with {filled} players
          </Button>
        )}
        {game.seats.map(
          ({ playerId, name }, seat) =>
            game.actions.includes("leave") &&
            playerId &&
            playerId !== player?.id && (
              <Button onPress={() => play(() => leave(game, seat))}>Remove {name}</Button>
            ),
        )}
      </div>
    </section>
  );
}

function Waiting({ game, play }: Props<TicTacToe | WheelOfFortune>) {
  if (isSearching(game)) {
    return (
      <section class="paper">
        <h2>Looking for an opponent…</h2>
        <p>The game begins as soon as every seat is taken.</p>
        <Button onPress={async () => (await play(() => quit(game))) && go("#/")}>
          Stop looking
        </Button>
      </section>
    );
  }
  return (
    <section class="paper">
      <h2>You're in!</h2>
      <p>The game begins when the others are here.</p>
      {game.actions.includes("leave") && (
        <Button onPress={async () => (await play(() => leave(game))) && go("#/")}>
          Leave the table
        </Button>
      )}
    </section>
  );
}
