import { startGame } from "../../api/games";
import { signOut } from "../../api/players";
import { Emblem } from "../../games/emblem";
import { GAMES } from "../../games/registry";
import { usePlayer } from "../../hooks/use-browser";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { GuestBook } from "../../parts/guest-book";
import { Heading } from "../../parts/heading";
import { GAME_NAMES, goTo, titleOf } from "../../routes";
import { CodeBox } from "../account/code-box";
import { mayReplace } from "../account/leaving";
import { say, sayRich } from "../../wording";
import { Due } from "./due";
import { Unfinished } from "./unfinished";
import { Practice } from "../term/practice";

export function Lobby() {
  const player = usePlayer();
  const { run, refusal } = useTask();
  return (
    <>
      <div class="welcome">
        <Heading>{say("lobby.pull-up-a-chair")}</Heading>
        <p>{say("lobby.the-lamps-are-lit")}</p>
        {player && (
          <p>
            {sayRich("lobby.not-name-or-finished", {
              name: <bdi>{player.name}</bdi>,
              link: (words) => (
                <a href="#/" onClick={() => mayReplace(player) && run(signOut)}>
                  {words}
                </a>
              ),
            })}
          </p>
        )}
      </div>
      {player ? <Due /> : <CodeBox />}
      {player && <Practice />}
      <div>
        <Alert words={refusal} />
        <ul class="shelf">
          {GAME_NAMES.map((name) => (
            <li class="paper">
              <Emblem name={name} />
              <h2>{titleOf(name)}</h2>
              <p>{say(GAMES[name].pitch)}</p>
              <div class="row">
                <Button
                  class="button primary"
                  label={say("lobby.play-game", { game: titleOf(name) })}
                  onPress={() => run(() => startGame(name, {}).then(goTo))}
                >
                  {say("lobby.play")}
                </Button>
                <a
                  class="button"
                  href={`#/${name}`}
                  aria-label={say("lobby.options-for-game", { game: titleOf(name) })}
                >
                  {say("lobby.options")}
                </a>
              </div>
            </li>
          ))}
        </ul>
      </div>
      <div class="row doors">
        <a class="button" href="#/party">
          {say("lobby.host-a-party")}
        </a>
        {!player?.managedBy && (
          <a class="button" href="#/classes">
            {say("lobby.teach-a-class")}
          </a>
        )}
      </div>
      <Unfinished />
      {player ? <CodeBox /> : <GuestBook isBesideCodeBox>{say("lobby.with-a-name-you")}</GuestBook>}
    </>
  );
}
