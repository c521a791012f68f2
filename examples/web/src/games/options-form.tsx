import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../api/types";
import { useTask } from "../hooks/use-task";
import { Alert } from "../parts/alert";
import { Button } from "../parts/button";
import { Form } from "../parts/form";
import { goTo } from "../routes";

/** A request, and a way to change some of its fields. */
export function useOptions<Request>(
  initial: Request,
): [Request, (change: Partial<Request>) => void] {
  const [options, setOptions] = useState(initial);
  return [options, (change) => setOptions((before) => ({ ...before, ...change }))];
}

interface Props {
  start: () => Promise<Game>;
  startDaily?: (request: { daily: string }) => Promise<Game>;
  children: ComponentChildren;
}

/** The player's own date, as YYYY-MM-DD. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function OptionsForm({ start, startDaily, children }: Props) {
  const { run, refusal } = useTask();
  return (
    <Form class="options" onSubmit={() => run(() => start().then(goTo))}>
      {children}
      <Alert words={refusal} />
      <div class="row">
        <button class="button primary">Start the game</button>
        {startDaily && (
          <Button onPress={() => run(() => startDaily({ daily: today() }).then(goTo))}>
            Today's puzzle
          </Button>
        )}
      </div>
    </Form>
  );
}
