import { refusedToken } from "../api/client";
import { slowRequests } from "../api/connection";
import { refreshPlayer } from "../api/players";
import { usePlayer } from "../hooks/use-browser";
import { useLoad } from "../hooks/use-load";
import { Button } from "../parts/button";
import { say, sayRich } from "../wording";

/** What holds for every screen: a slow reply, and a sign-in that the server doesn't know. */
export function Notices() {
  const player = usePlayer();
  const isSlow = slowRequests.value > 0;
  const isRefused = refusedToken.value === player?.token;
  useLoad(async () => player && refreshPlayer(), [player?.token]);
  return (
    <>
      <p class="slow" role="status">
        {isSlow && <span>{say("notices.waiting-for-parlor")}</span>}
      </p>
      {isRefused && (
        <div class="alert with-button">
          <p role="alert">
            {sayRich("notices.parlor-doesnt-recognise-name", { name: <bdi>{player.name}</bdi> })}
          </p>
          <Button onPress={() => location.reload()}>{say("notices.check-again")}</Button>
          <a class="button" href="#/me">
            {say("notices.use-a-code")}
          </a>
        </div>
      )}
    </>
  );
}
