import { api, dataOf } from "../api/client";
import { pictureUrl, startPlain } from "../api/games";
import type { GameName, Schemas } from "../api/types";
import { Emblem } from "../games/emblem";
import { usePlayer } from "../hooks/use-browser";
import { useLoad } from "../hooks/use-load";
import { useTask } from "../hooks/use-task";
import { Alert } from "../parts/alert";
import { Button } from "../parts/button";
import { GuestBook } from "../parts/guest-book";
import { Heading } from "../parts/heading";
import { GAME_NAMES, gameHash, goTo, TITLES } from "../routes";

const PITCHES: Record<GameName, string> = {
  hangman: "Find the word before the chalk runs out.",
  "wheel-of-fortune": "Spin, call a letter and hold your nerve.",
  "tic-tac-toe": "Three in a row. Easier said than done.",
  lingo: "Every guess tells you a little more.",
};

export function Lobby() {
  const player = usePlayer();
  const { run, refusal } = useTask();
  return (
    <>
      <div class="welcome">
        <Heading>Pull up a chair</Heading>
        <p>The lamps are lit and the tables are set. What shall we play?</p>
      </div>
      <Alert words={refusal} />
      <ul class="shelf">
        {GAME_NAMES.map((name) => (
          <li class="paper">
            <Emblem name={name} />
            <h2>{TITLES[name]}</h2>
            <p>{PITCHES[name]}</p>
            <div class="row">
              <Button
                class="button primary"
                label={`Play ${TITLES[name]}`}
                onPress={() => run(() => startPlain(name).then(goTo))}
              >
                Play
              </Button>
              <a class="button" href={`#/${name}`} aria-label={`Options for ${TITLES[name]}`}>
                Options
              </a>
            </div>
          </li>
        ))}
      </ul>
      {player ? (
        <Unfinished />
      ) : (
        <GuestBook>
          With a name you can keep score, invite friends and bring your own words.
        </GuestBook>
      )}
    </>
  );
}

const myGames = async (status: Schemas["Status"]) =>
  (await dataOf(api.GET("/me/games", { params: { query: { status, limit: 4 } } }))).items;

function Unfinished() {
  const { data = [], trouble } = useLoad(() =>
    Promise.all([myGames("waiting"), myGames("active")]),
  );
  const games = data.flat();
  if (games.length === 0) return <Alert words={trouble} />;
  return (
    <section class="unfinished">
      <h2>Where you left off</h2>
      <ul>
        {games.map((game) => (
          <li>
            <a href={gameHash(game)}>
              <img src={pictureUrl(game)} alt="" />
              Resume {TITLES[game.game]}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
