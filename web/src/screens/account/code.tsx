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
import { say, sayRich } from "../../wording";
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
      <Heading>{say("account.signing-in")}</Heading>
      <Alert words={refusal} />
      {refusal && <CodeBox />}
      {before && !refusal && (
        <section class="paper">
          <p>{sayRich("account.name-is-signed-in", { name: <bdi>{before.name}</bdi> })}</p>
          <div class="row">
            <Button class="button primary" onPress={() => mayReplace(before) && enter()}>
              {say("account.switch")}
            </Button>
            <a class="button" href="#/">
              {say("account.stay-as-name", { name: before.name })}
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
        <Heading>{say("account.youre-in")}</Heading>
        <section class="paper">
          <p>{say("account.write-this-code-down")}</p>
          <SignInCard name={player.name} code={player.unkeptCode} />
          <div class="row">
            <a class="button primary" href="#/" onClick={() => noteCodeKept(player)}>
              {say("account.i-wrote-it-down")}
            </a>
          </div>
        </section>
      </>
    );
  }
  return (
    <>
      <Heading>{say("account.join-in")}</Heading>
      <Form class="paper" onSubmit={() => run(join)}>
        <p class="code">{inFours(code)}</p>
        {!player && (
          <TextField label={say("account.your-name")} value={name} onChange={setName} required />
        )}
        {!player && <OwnDevice value={stays} onChange={setStays} />}
        <Alert words={refusal} />
        <div class="row">
          <button class="button primary">
            {player ? say("account.join-as-name", { name: player.name }) : say("account.join")}
          </button>
          {player && (
            <Button onPress={() => mayReplace(player) && run(signOut)}>
              {say("account.i-am-someone-else")}
            </Button>
          )}
          <a class="button" href="#/me">
            {say("account.type-another-code")}
          </a>
        </div>
      </Form>
      {!player && (
        <CodeBox
          staysHere
          title={say("account.got-a-sign-in-card")}
          note={say("account.type-its-code-instead")}
        />
      )}
    </>
  );
}
