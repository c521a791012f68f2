import { usePlayer } from "../../hooks/use-browser";
import { Heading } from "../../parts/heading";
import { CodeBox } from "../account/code-box";

/** In place of a class's game, for someone whom the server won't show it to. */
export function PrivateGame() {
  const player = usePlayer();
  return (
    <div class="pages">
      <Heading>{player ? "This game is someone else's" : "Sign in to see this game"}</Heading>
      <section class="paper">
        <p>
          A class's game is shown only to that class. A challenge's puzzle is shown only to its
          pupil and their teachers.
        </p>
        <p class="aside">To put a class's game on a big screen, sign in there as its teacher.</p>
        <div class="row">
          <a class="button" href="#/">
            Back to the games
          </a>
        </div>
      </section>
      <CodeBox staysHere note="Sign in with the code on your card." />
    </div>
  );
}
