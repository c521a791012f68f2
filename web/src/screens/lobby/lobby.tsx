import { startGame } from "../../api/games";
import type { GameName } from "../../api/types";
import { Emblem } from "../../games/emblem";
import { usePlayer } from "../../hooks/use-browser";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { GuestBook } from "../../parts/guest-book";
import { Heading } from "../../parts/heading";
import { GAME_NAMES, goTo, TITLES } from "../../routes";
import { CodeBox } from "../account/code-box";
import { Due } from "./due";
import { Unfinished } from "./unfinished";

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
        {player && (
          <p>
            Not <bdi>{player.name}</bdi>, or finished for today? <a href="#/me">Sign out here</a>
          </p>
        )}
      </div>
      {player ? <Due /> : <CodeBox />}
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
                onPress={() => run(() => startGame(name, {}).then(goTo))}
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
      <div class="row doors">
        <a class="button" href="#/party">
          Host a party
        </a>
        {!player?.managedBy && (
          <a class="button" href="#/classes">
            Teach a class
          </a>
        )}
      </div>
      <Unfinished />
      {player ? (
        <CodeBox />
      ) : (
        <GuestBook>
          With a name you can keep score, invite friends and bring your own words.
        </GuestBook>
      )}
    </>
  );
}
