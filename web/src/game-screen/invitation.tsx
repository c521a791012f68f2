import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { acceptRematch, join, leave, quitAsSeen, startNow } from "../api/moves";
import { abandonSearch } from "../api/search";
import type { Game } from "../api/types";
import { usePlayer } from "../hooks/use-browser";
import { useIsRegistrationClosed } from "../hooks/use-registration";
import { Button } from "../parts/button";
import { GuestBook } from "../parts/guest-book";
import { CopyLink, JoinPoster } from "../parts/sharing";
import { codeHash, go, inviteHash, parseHash } from "../routes";
import { say } from "../wording";
import type { BoardProps } from "./play";
import { isMaker, isSearching, isSeated, nameOf } from "./seating";
import { forgetSeat, useHasLostSeat } from "./use-lost-seat";

interface Props extends Pick<BoardProps<Game>, "game" | "play"> {
  /** From the link that led here. */
  invite?: string | null;
}

/** While a game waits: the code and link for its maker to give out, or the seat for a friend to take. */
export function Invitation({ game, invite, play }: Props) {
  const player = usePlayer();
  const hasLostSeat = useHasLostSeat(game, player);
  const isInvited = !!invite && !isSeated(game, player) && !isMaker(game, player);
  if (game.seats.some(({ playerId, left }) => playerId === player?.id && left === "removed")) {
    return <p class="paper">{say("table.the-host-removed-you")}</p>;
  }
  if (game.status === "finished") return null;
  if (hasLostSeat)
    return (
      <p class="paper" role="status">
        {say("table.you-no-longer-have-a-seat")}
      </p>
    );
  if (isInvited && !game.actions.includes("join")) {
    return <p class="paper">{say("table.this-table-is-full")}</p>;
  }
  if (game.status !== "waiting") return null;
  if (game.seats.some(({ playerId, ready }) => playerId === player?.id && !ready)) {
    const accept = () => play(() => acceptRematch(game));
    return (
      <Offer words={say("table.you-are-challenged-to")} onTake={accept}>
        {game.hostId && !isMaker(game, player) && <Leave game={game} play={play} />}
      </Offer>
    );
  }
  if (!game.seats.some(({ kind }) => kind === "open")) {
    if (game.hostId === player?.id) return <HostButtons game={game} play={play} />;
    return game.hostId && isSeated(game, player) ? <Waiting game={game} play={play} /> : null;
  }
  if (isSearching(game) && isSeated(game, player)) return <Searching game={game} play={play} />;
  if (game.invite) return <Gathering game={game} invite={game.invite} play={play} />;
  if (isSeated(game, player)) return <Waiting game={game} play={play} />;
  if (!invite) return null;
  if (!player) return <GuestBook>{say("table.you-are-invited-give")}</GuestBook>;
  const words = game.hostId
    ? say("table.your-host-has-saved")
    : say("table.name-has-saved-you", { name: nameOf(game, 0) });
  return <Offer words={words} onTake={() => play(() => join(game, invite))} />;
}

function Offer({
  words,
  onTake,
  children,
}: {
  words: string;
  onTake: () => void;
  children?: ComponentChildren;
}) {
  return (
    <section class="paper">
      <h2>{words}</h2>
      <Button class="button primary" onPress={onTake}>
        {say("table.take-the-seat")}
      </Button>
      {children}
    </section>
  );
}

function Gathering({ game, invite, play }: Props & { invite: string }) {
  // An invitation takes a player, and on a closed server only a code can make one.
  const code = useIsRegistrationClosed() && game.joinCode;
  return (
    <section class="paper">
      <h2>
        {game.hostId || game.seats.length > 2
          ? say("table.invite-the-players")
          : say("table.invite-a-friend")}
      </h2>
      {game.joinCode && <JoinPoster code={game.joinCode} />}
      <CopyLink
        key={invite}
        label={say("table.send-them-this-link")}
        hash={code ? codeHash(code) : inviteHash(game, invite)}
      />
      <HostButtons game={game} play={play} />
    </section>
  );
}

function HostButtons({ game, play }: Props) {
  const player = usePlayer();
  const filled = game.seats.filter(({ kind, ready }) => kind !== "open" && ready).length;
  return (
    <div class="row">
      {game.actions.includes("start") && (
        <Button class="button primary" onPress={() => play(() => startNow(game))}>
          {say("table.start-with-players", { count: filled })}
        </Button>
      )}
      {game.seats.map(
        ({ playerId, name }, seat) =>
          game.actions.includes("leave") &&
          playerId &&
          playerId !== player?.id && (
            <Button onPress={() => play(() => leave(game, seat))}>
              {say("table.remove-name", { name: name ?? "" })}
            </Button>
          ),
      )}
    </div>
  );
}

function Searching({ game, play }: Props) {
  // Nobody should be matched with a player who has gone. If this fails, the search still expires.
  useLayoutEffect(() => {
    const abandon = () => void abandonSearch(game).catch(() => null);
    addEventListener("pagehide", abandon);
    return () => {
      removeEventListener("pagehide", abandon);
      if (parseHash(location.hash).id !== game.id) abandon();
    };
  }, [game]);
  return (
    <section class="paper">
      <h2>{say("table.looking-for-an-opponent")}</h2>
      <p>{say("table.the-game-begins-as")}</p>
      <Button onPress={async () => (await play(() => quitAsSeen(game))) && go("#/")}>
        {say("table.stop-looking")}
      </Button>
    </section>
  );
}

function Waiting({ game, play }: Props) {
  return (
    <section class="paper">
      <h2>{say("table.youre-in")}</h2>
      <p>{say("table.the-game-begins-when")}</p>
      <Leave game={game} play={play} />
    </section>
  );
}

function Leave({ game, play }: Props) {
  if (!game.actions.includes("leave")) return null;
  async function walkAway() {
    if (!(await play(() => leave(game)))) return;
    forgetSeat();
    go("#/");
  }
  return <Button onPress={walkAway}>{say("table.leave-the-table")}</Button>;
}
