import { rematchWith } from "../../api/moves";
import type { WordGame } from "../../api/types";
import { useTask } from "../../hooks/use-task";
import { useUnsaved } from "../../hooks/use-unsaved";
import { Alert } from "../../parts/alert";
import { Form } from "../../parts/form";
import { TypedPuzzlesField } from "../../reading/typed-puzzles-field";
import { useTypedPuzzles } from "../../reading/use-typed-puzzles";
import { goTo } from "../../routes";
import { say } from "../../wording";

/** A rematch with puzzles that the host types. */
export function NewPuzzles({ game }: { game: WordGame }) {
  const typed = useTypedPuzzles(game.options.language);
  const { run, refusal } = useTask();
  const release = useUnsaved(!typed.isBlank);
  async function start() {
    const puzzles = await typed.confirmed();
    if (puzzles.length === 0) throw new Error(say("table.type-at-least-one"));
    const next = await rematchWith(game, puzzles);
    release();
    goTo(next);
  }
  return (
    <details class="new-puzzles">
      <summary>{say("table.type-new-puzzles")}</summary>
      <Form class="paper" onSubmit={() => run(start)}>
        <TypedPuzzlesField label={say("table.new-puzzles")} typed={typed} />
        <Alert words={refusal} />
        <div class="row">
          <button class="button primary">{say("table.play-these")}</button>
        </div>
      </Form>
    </details>
  );
}
