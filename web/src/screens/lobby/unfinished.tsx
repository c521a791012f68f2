import { useState } from "preact/hooks";
import { readOpenChallenges } from "../../api/challenges";
import { readPicture, readUnfinished } from "../../api/games";
import type { Game } from "../../api/types";
import { guestGame } from "../../browser/guest-games";
import { useTheme } from "../../games/hangman/theme";
import { usePlayer } from "../../hooks/use-browser";
import { useLoad } from "../../hooks/use-load";
import { Trouble } from "../../parts/alert";
import { Button } from "../../parts/button";
import { gameHash, titleOf } from "../../routes";
import { isOnTurn } from "../../game-screen/seating";
import { say } from "../../wording";

const AT_A_TIME = 8;

/** A race's words are left behind as it moves on, and so are those of a closed challenge. */
async function readResumable(): Promise<Game[]> {
  const games = await readUnfinished();
  const open = games.some(({ challenge }) => challenge) ? await readOpenChallenges() : [];
  const resumable = open.filter(({ pace }) => pace !== "host").map(({ id }) => id);
  return games.filter(({ challenge }) => !challenge || resumable.includes(challenge.id));
}

export function Unfinished() {
  const loaded = useLoad(readResumable);
  const [shown, setShown] = useState(AT_A_TIME);
  const games = loaded.data ?? [];
  if (games.length === 0) return <Trouble of={loaded} />;
  return (
    <section class="unfinished">
      <h2>{say("lobby.where-you-left-off")}</h2>
      <ul>
        {games.slice(0, shown).map((game) => (
          <Resume key={game.id} game={game} />
        ))}
      </ul>
      {games.length > shown && (
        <Button onPress={() => setShown(shown + AT_A_TIME)}>{say("lobby.show-more")}</Button>
      )}
    </section>
  );
}

function Resume({ game }: { game: Game }) {
  const isMyTurn = isOnTurn(game, usePlayer()) && game.seats.length > 1;
  const theme = useTheme(game);
  const { data: svg } = useLoad(() => readPicture(game, theme), [game.version, theme]);
  return (
    <li>
      <a href={gameHash(game) + (guestGame(game.id)?.isSetHere ? "?send" : "")}>
        {svg && <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt="" />}
        {say("lobby.resume", { game: titleOf(game.game) })}
      </a>
      {isMyTurn && <small>{say("lobby.your-turn")}</small>}
    </li>
  );
}
