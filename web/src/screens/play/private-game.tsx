import { usePlayer } from "../../hooks/use-browser";
import { Heading } from "../../parts/heading";
import { CodeBox } from "../account/code-box";
import { say } from "../../wording";

/** In place of a class's game, for someone whom the server won't show it to. */
export function PrivateGame() {
  const player = usePlayer();
  return (
    <div class="pages">
      <Heading>
        {player ? say("play.this-game-is-someone-elses") : say("play.sign-in-to-see")}
      </Heading>
      <section class="paper">
        <p>{say("play.a-classs-game-is")}</p>
        <p class="aside">{say("play.to-put-a-classs")}</p>
        <div class="row">
          <a class="button" href="#/">
            {say("play.back-to-the-games")}
          </a>
        </div>
      </section>
      <CodeBox staysHere note={say("play.sign-in-with-the")} />
    </div>
  );
}
