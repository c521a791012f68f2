import { useState } from "preact/hooks";
import { acceptRematch, join } from "../api/moves";
import type { Game } from "../api/types";
import { usePlayer } from "../hooks/use-browser";
import { Button } from "../parts/button";
import { GuestBook } from "../parts/guest-book";
import { inviteLink } from "../routes";
import type { BoardProps } from "./play";
import { isSeated, nameOf } from "./seating";

interface Props extends Pick<BoardProps<Game>, "game" | "play"> {
  /** From the link that led here. */
  invite: string | null;
}

/** While a game waits: the link for its maker to send, or the seat for a friend to take. */
export function Invitation({ game, invite, play }: Props) {
  const player = usePlayer();
  if (game.status !== "waiting") return null;
  if (game.seats.some(({ playerId, ready }) => playerId === player?.id && !ready)) {
    return (
      <Offer
        words="You are challenged to a rematch"
        onTake={() => play(() => acceptRematch(game))}
      />
    );
  }
  if (!game.actions.includes("join")) return null;
  if (game.invite) return <Link url={inviteLink(game, game.invite)} />;
  if (!invite || isSeated(game, player)) return null;
  if (!player) return <GuestBook>You are invited. Give a name to take your seat.</GuestBook>;
  const words = `${nameOf(game, 0)} has saved you a seat`;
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

function Link({ url }: { url: string }) {
  const [isCopied, setCopied] = useState(false);
  const copy = () =>
    navigator.clipboard.writeText(url).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <section class="paper">
      <h2>Invite a friend</h2>
      <div class="inline">
        <label class="field">
          Send them this link
          <input readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
        </label>
        {isSecureContext && (
          <Button class="button primary" onPress={copy}>
            {isCopied ? "Copied" : "Copy"}
          </Button>
        )}
      </div>
    </section>
  );
}
