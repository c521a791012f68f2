import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { startDaily, startForFriend, startGame } from "../api/games";
import { meaning } from "../api/refusals";
import type { GameName, Requests } from "../api/types";
import { useTask } from "../hooks/use-task";
import { Alert } from "../parts/alert";
import { Button } from "../parts/button";
import { Form } from "../parts/form";
import { gameHash, go, goTo } from "../routes";
import { say } from "../wording";

/** A request, a way to change some of its fields, and whether it is still as it began. */
export function useOptions<Request extends object>(initial: Request) {
  const [options, setOptions] = useState(initial);
  const set = (change: Partial<Request>) => setOptions((before) => ({ ...before, ...change }));
  return { options, set, isUsual: JSON.stringify(options) === JSON.stringify(initial) };
}

interface Props<Name extends GameName> {
  name: Name;
  request: Requests[Name];
  /** Today's puzzle is the same for everyone, so it is offered only beside the usual options. */
  isUsual: boolean;
  children: ComponentChildren;
}

export function OptionsForm<Name extends GameName>(props: Props<Name>) {
  const { name, request, isUsual, children } = props;
  const { run, refusal } = useTask();
  const game: GameName = name;
  const isInviting = "opponents" in request && request.opponents?.includes("invited");
  const isForFriend = "answer" in request && request.answer;

  async function start() {
    // A secret has a link of its own. An invitation would seat its setter, who knows the answer.
    const alone = isInviting && { opponents: undefined, turnSeconds: undefined };
    if (isForFriend) go(`${gameHash(await startForFriend(name, { ...request, ...alone }))}?send`);
    else
      goTo(
        await startGame(name, request).catch(
          meaning({ "no-matching-word": say("options.there-arent-enough-words") }),
        ),
      );
  }

  return (
    <Form class="options" onSubmit={() => run(start)}>
      {children}
      <Alert words={refusal} />
      <div class="row">
        <button class="button primary">{say("options.start-the-game")}</button>
        {isUsual && game !== "tic-tac-toe" && (
          <Button onPress={() => run(() => startDaily(game).then(goTo))}>
            {say("options.todays-puzzle")}
          </Button>
        )}
      </div>
    </Form>
  );
}
