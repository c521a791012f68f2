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
import { say } from "../../wording";
import { CodeBox } from "./code-box";
import { mayReplace } from "./leaving";
import { OwnCode } from "./own-code";
import { OwnDevice } from "./own-device";

export function Account() {
  const player = usePlayer();
  return (
    <div class="pages">
      <Heading tabTitle={player ? say("account.your-account") : undefined}>
        {player ? say("account.hello-name", { name: player.name }) : say("account.sign-in")}
      </Heading>
      {player && <Me player={player} />}
      <CodeBox />
      {!player && <GuestBook isBesideCodeBox>{say("account.new-here-with-no")}</GuestBook>}
    </div>
  );
}

function Me({ player }: { player: Player }) {
  const { run, refusal } = useTask();
  const leave = () => mayReplace(player) && run(() => signOut().then(() => go("#/")));
  return (
    <>
      <section class="paper">
        <h2>{say("account.finished-on-this-computer")}</h2>
        <p>{say("account.sign-out-so-that")}</p>
        <div class="row">
          <Button class="button primary" onPress={leave}>
            {say("account.sign-out")}
          </Button>
        </div>
        <Alert words={refusal} />
        {(player.hasCode || !player.stays) && (
          <OwnDevice value={player.stays} onChange={(stays) => setStays(player, stays)} />
        )}
        {player.managedBy ? (
          <p class="aside">{say("account.is-your-name-wrong")}</p>
        ) : (
          <Rename label={say("account.change-your-name")} name={player.name} onRename={rename} />
        )}
      </section>
      {(!player.managedBy || player.unkeptCode) && <OwnCode player={player} />}
    </>
  );
}
