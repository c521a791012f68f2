import { useState } from "preact/hooks";
import { rematchWith } from "../../api/moves";
import type { WordGame } from "../../api/types";
import { puzzlesIn, puzzlesNote } from "../../games/typed-puzzles";
import { useTask } from "../../hooks/use-task";
import { useUnsaved } from "../../hooks/use-unsaved";
import { Alert } from "../../parts/alert";
import { LinesField } from "../../parts/fields";
import { Form } from "../../parts/form";
import { goTo } from "../../routes";
import { say } from "../../wording";

/** A rematch with puzzles that the host types. */
export function NewPuzzles({ game }: { game: WordGame }) {
  const [text, setText] = useState("");
  const { run, refusal } = useTask();
  const release = useUnsaved(text.trim() !== "");
  async function start() {
    const puzzles = puzzlesIn(text);
    if (puzzles.length === 0) throw new Error(say("table.type-at-least-one"));
    const next = await rematchWith(game, puzzles);
    release();
    goTo(next);
  }
  return (
    <details class="new-puzzles">
      <summary>{say("table.type-new-puzzles")}</summary>
      <Form class="paper" onSubmit={() => run(start)}>
        <LinesField
          label={say("table.new-puzzles")}
          note={puzzlesNote(text)}
          value={text}
          onChange={setText}
        />
        <Alert words={refusal} />
        <div class="row">
          <button class="button primary">{say("table.play-these")}</button>
        </div>
      </Form>
    </details>
  );
}
