import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { joinByCode, noteCodeKept, signIn, signOut } from "../../api/players";
import { currentPlayer } from "../../browser/session";
import { usePlayer } from "../../hooks/use-browser";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { TextField } from "../../parts/fields";
import { Form } from "../../parts/form";
import { Heading } from "../../parts/heading";
import { classHash } from "../../routes";
import { CodeBox } from "./code-box";
import { codeIn, inFours, kindOf } from "./codes";
import { mayReplace } from "./leaving";
import { OwnDevice } from "./own-device";
import { SignInCard } from "./sign-in-card";

/** Where a join code's link leads, and the link of a card that holds its whole code. */
export function CodeScreen(props: { code: string }) {
  const code = codeIn(props.code);
  return (
    <div class="pages">
      {kindOf(code) === "sign-in" ? <SignIn code={code} /> : <Join code={code} />}
    </div>
  );
}

function SignIn({ code }: { code: string }) {
  const [before] = useState(currentPlayer);
  const { run, refusal } = useTask();
  const enter = () => run(() => signIn(code, false).then(() => location.replace("#/")));
  useLayoutEffect(() => {
    // On a shared computer, Back must not sign the next pupil in as this one.
    history.replaceState(null, "", "#/me");
    if (!before) void enter();
  }, []);
  return (
    <>
      <Heading>Signing in</Heading>
      <Alert words={refusal} />
      {refusal && <CodeBox />}
      {before && !refusal && (
        <section class="paper">
          <p>
            <bdi>{before.name}</bdi> is signed in here. Switch to the player on this card?
          </p>
          <div class="row">
            <Button class="button primary" onPress={() => mayReplace(before) && enter()}>
              Switch
            </Button>
            <a class="button" href="#/">
              Stay as {before.name}
            </a>
          </div>
        </section>
      )}
    </>
  );
}

function Join({ code }: { code: string }) {
  const player = usePlayer();
  const [name, setName] = useState("");
  const [stays, setStays] = useState(false);
  const { run, refusal, dismiss } = useTask();
  useEffect(dismiss, [player?.id]);

  async function join() {
    const joined = await joinByCode(code, player ? undefined : { name, stays });
    if (joined.kind === "game") location.replace(`#/${joined.path.split("/").slice(-2).join("/")}`);
    else if (!joined.player) location.replace(classHash(joined.id));
  }

  // A reload shows a new pupil their code again.
  if (player?.unkeptCode && player.managedBy) {
    return (
      <>
        <Heading>You're in!</Heading>
        <section class="paper">
          <p>Write this code down. It signs you in next time, on any computer or phone.</p>
          <SignInCard name={player.name} code={player.unkeptCode} />
          <div class="row">
            <a class="button primary" href="#/" onClick={() => noteCodeKept(player)}>
              I wrote it down
            </a>
          </div>
        </section>
      </>
    );
  }
  return (
    <>
      <Heading>Join in</Heading>
      <Form class="paper" onSubmit={() => run(join)}>
        <p class="code">{inFours(code)}</p>
        {!player && <TextField label="Your name" value={name} onChange={setName} required />}
        {!player && <OwnDevice value={stays} onChange={setStays} />}
        <Alert words={refusal} />
        <div class="row">
          <button class="button primary">{player ? `Join as ${player.name}` : "Join"}</button>
          {player && (
            <Button onPress={() => mayReplace(player) && run(signOut)}>I am someone else</Button>
          )}
          <a class="button" href="#/me">
            Type another code
          </a>
        </div>
      </Form>
      {!player && (
        <CodeBox
          staysHere
          title="Got a sign-in card?"
          note="Type its code instead of your name, so that you join as yourself."
        />
      )}
    </>
  );
}
