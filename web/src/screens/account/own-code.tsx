import { useState } from "preact/hooks";
import { makeSignInCode } from "../../api/players";
import type { Player } from "../../browser/session";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { SignInCard } from "./sign-in-card";

/** Makes a player's sign-in code. For a teacher it shows only until they have one, and urges them. */
export function OwnCode({ player, isTeacher = false }: { player: Player; isTeacher?: boolean }) {
  const [code, setCode] = useState<string>();
  const { run, refusal } = useTask();
  if (isTeacher && player.hasCode && !code) return null;
  const make = () =>
    (!player.hasCode || confirm("Your old code will stop working. Make a new one?")) &&
    run(async () => setCode(await makeSignInCode(player)));
  const why = isTeacher
    ? "Only this browser knows you. If it is cleared or lost, so is your class, unless you have a sign-in code."
    : "A code signs you in on another device, or here after you sign out.";
  return (
    <section class={isTeacher ? "paper urgent" : "paper"}>
      <h2>{isTeacher ? "Keep your sign-in code" : "Your sign-in code"}</h2>
      <p role="status">{code ? "Write this down or photograph it. It is shown only now." : why}</p>
      {code ? (
        <SignInCard name={player.name} code={code} />
      ) : (
        <div class="row">
          <Button class={player.hasCode ? "button" : "button primary"} onPress={make}>
            {player.hasCode ? "Make a new code" : "Get my sign-in code"}
          </Button>
        </div>
      )}
      <Alert words={refusal} />
    </section>
  );
}
