import { useState } from "preact/hooks";
import { makeSignInCode, noteCodeKept, signOutOtherDevices } from "../../api/players";
import type { Player } from "../../browser/session";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { Tick } from "../../parts/fields";
import { Form } from "../../parts/form";
import { SignInCard } from "./sign-in-card";

/** Makes a player's sign-in code, and shows it until they have kept it. */
export function OwnCode({ player, isTeacher = false }: { player: Player; isTeacher?: boolean }) {
  const { hasCode, unkeptCode } = player;
  const [signsOthersOut, setSignsOthersOut] = useState(true);
  const { run, refusal } = useTask();

  async function make() {
    if (hasCode && !confirm("Your old code will stop working. Make a new one?")) return;
    // In this order, so that no device can sign in again with the old code.
    await makeSignInCode(player);
    if (!hasCode || !signsOthersOut) return;
    await signOutOtherDevices().catch(() => {
      throw new Error("Your other devices may still be signed in. Make another code to try again.");
    });
  }

  return (
    <section class={isTeacher ? "paper urgent" : "paper"}>
      <h2>{isTeacher ? "Keep your sign-in code" : "Your sign-in code"}</h2>
      <p>
        {isTeacher
          ? "Only this browser knows you. If it is cleared or lost, your sign-in code is the only way back to your class."
          : "A code signs you in on another device, or here after you sign out."}
      </p>
      {unkeptCode ? (
        <NewCode player={player} code={unkeptCode} />
      ) : (
        <>
          {hasCode && (
            <Tick
              label="With a new code, sign my other devices out"
              value={signsOthersOut}
              onChange={setSignsOthersOut}
            />
          )}
          <div class="row">
            <Button class={hasCode ? "button" : "button primary"} onPress={() => run(make)}>
              {hasCode ? "Make a new code" : "Get my sign-in code"}
            </Button>
          </div>
        </>
      )}
      <Alert words={refusal} />
    </section>
  );
}

function NewCode({ player, code }: { player: Player; code: string }) {
  const [isKept, setKept] = useState(false);
  return (
    <Form class="options" onSubmit={() => noteCodeKept(player)}>
      <SignInCard name={player.name} code={code} />
      <p role="status">
        Write this down or photograph it. Once you carry on, it can't be shown again.
      </p>
      <Tick label="I have kept my code somewhere safe" value={isKept} onChange={setKept} required />
      <div class="row">
        <button class="button primary">Carry on</button>
      </div>
    </Form>
  );
}
