import { useState } from "preact/hooks";
import { join } from "../api/moves";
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

/** While a seat is open: the link for its maker to send, or the seat for a friend to take. */
export function Invitation({ game, invite, play }: Props) {
  const player = usePlayer();
  if (!game.actions.includes("join")) return null;
  if (game.invite) return <Link url={inviteLink(game, game.invite)} />;
  if (!invite || isSeated(game, player)) return null;
  if (!player) return <GuestBook>You are invited. Give a name to take your seat.</GuestBook>;
  return (
    <section class="paper invitation">
      <h2>
        <bdi>{nameOf(game, 0)}</bdi> has saved you a seat
      </h2>
      <Button class="button primary" onPress={() => play(() => join(game, invite))}>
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
    <section class="paper invitation">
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
