import { rename, setStays, signOut } from "../../api/players";
import type { Player } from "../../browser/session";
import { usePlayer } from "../../hooks/use-browser";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { GuestBook } from "../../parts/guest-book";
import { Heading } from "../../parts/heading";
import { Rename } from "../../parts/rename";
import { go } from "../../routes";
import { CodeBox } from "./code-box";
import { mayReplace } from "./leaving";
import { OwnCode } from "./own-code";
import { OwnDevice } from "./own-device";

export function Account() {
  const player = usePlayer();
  return (
    <div class="pages">
      <Heading tabTitle={player ? "Your account" : undefined}>
        {player ? `Hello, ${player.name}` : "Sign in"}
      </Heading>
      {player && <Me player={player} />}
      <CodeBox />
      {!player && <GuestBook>New here, with no code? A name is all you need.</GuestBook>}
    </div>
  );
}

function Me({ player }: { player: Player }) {
  const { run, refusal } = useTask();
  const leave = () => mayReplace(player) && run(() => signOut().then(() => go("#/")));
  return (
    <>
      <section class="paper">
        <h2>Finished on this computer?</h2>
        <p>Sign out, so that the next person doesn't play as you.</p>
        <div class="row">
          <Button class="button primary" onPress={leave}>
            Sign out
          </Button>
        </div>
        <Alert words={refusal} />
        {(player.hasCode || !player.stays) && (
          <OwnDevice value={player.stays} onChange={(stays) => setStays(player, stays)} />
        )}
        {player.managedBy ? (
          <p class="aside">Is your name wrong, or your card lost? Ask your teacher.</p>
        ) : (
          <Rename label="Change your name" name={player.name} onRename={rename} />
        )}
      </section>
      {(!player.managedBy || player.unkeptCode) && <OwnCode player={player} />}
    </>
  );
}
