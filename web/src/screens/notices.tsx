import { refusedToken } from "../api/client";
import { slowRequests } from "../api/connection";
import { refreshPlayer } from "../api/players";
import { usePlayer, useSignal } from "../hooks/use-browser";
import { useLoad } from "../hooks/use-load";
import { Button } from "../parts/button";

/** What holds for every screen: a slow reply, and a sign-in that the server doesn't know. */
export function Notices() {
  const player = usePlayer();
  const isSlow = useSignal(slowRequests) > 0;
  const isRefused = useSignal(refusedToken) === player?.token;
  useLoad(async () => player && refreshPlayer(), [player?.token]);
  return (
    <>
      <p class="slow" role="status">
        {isSlow && <span>Waiting for Parlor…</span>}
      </p>
      {isRefused && (
        <div class="alert with-button">
          <p role="alert">
            Parlor doesn't recognise <bdi>{player.name}</bdi> just now. Nothing has been erased. If
            you were given a new card, sign in with that.
          </p>
          <Button onPress={() => location.reload()}>Check again</Button>
          <a class="button" href="#/me">
            Use a code
          </a>
        </div>
      )}
    </>
  );
}
