import { useState } from "preact/hooks";
import { makeSignInCode, noteCodeKept, signOutOtherDevices } from "../../api/players";
import type { Player } from "../../browser/session";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { Tick } from "../../parts/fields";
import { Form } from "../../parts/form";
import { say } from "../../wording";
import { SignInCard } from "./sign-in-card";

/** Makes a player's sign-in code, and shows it until they have kept it. */
export function OwnCode({ player, isTeacher = false }: { player: Player; isTeacher?: boolean }) {
  const { hasCode, unkeptCode } = player;
  const [signsOthersOut, setSignsOthersOut] = useState(true);
  const { run, refusal } = useTask();

  async function make() {
    if (hasCode && !confirm(say("account.your-old-code-will"))) return;
    // In this order, so that no device can sign in again with the old code.
    await makeSignInCode(player);
    if (!hasCode || !signsOthersOut) return;
    await signOutOtherDevices().catch(() => {
      throw new Error(say("account.your-other-devices-may"));
    });
  }

  return (
    <section class={isTeacher ? "paper urgent" : "paper"}>
      <h2>
        {isTeacher ? say("account.keep-your-sign-in-code") : say("account.your-sign-in-code")}
      </h2>
      <p>{isTeacher ? say("account.only-this-browser-knows") : say("account.a-code-signs-you")}</p>
      {unkeptCode ? (
        <NewCode player={player} code={unkeptCode} />
      ) : (
        <>
          {hasCode && (
            <Tick
              label={say("account.with-a-new-code")}
              value={signsOthersOut}
              onChange={setSignsOthersOut}
            />
          )}
          <div class="row">
            <Button class={hasCode ? "button" : "button primary"} onPress={() => run(make)}>
              {hasCode ? say("account.make-a-new-code") : say("account.get-my-sign-in-code")}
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
      <p role="status">{say("account.write-this-down-or")}</p>
      <Tick label={say("account.i-have-kept-my")} value={isKept} onChange={setKept} required />
      <div class="row">
        <button class="button primary">{say("account.carry-on")}</button>
      </div>
    </Form>
  );
}
