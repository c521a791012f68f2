import { startGame } from "../../api/games";
import type { Schemas, WordGameName } from "../../api/types";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { goTo, titleOf, WORD_GAMES } from "../../routes";
import { nameOfLanguage, say } from "../../wording";

/** What is in a list, and a button for each game that can play it. */
export function PlayList({ list }: { list: Schemas["WordList"] }) {
  const { run, refusal } = useTask();
  const language = list.language && nameOfLanguage(list.language);
  const wordListId = list.id;
  const start = (name: WordGameName) =>
    name === "lingo"
      ? startGame(name, { wordListId, anyLength: true })
      : startGame(name, { wordListId });
  return (
    <>
      <p class="aside">
        {[say("lists.entries", { count: list.count }), language, ...list.categories.slice(0, 8)]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <div class="row">
        {WORD_GAMES.filter((name) => list.playable[name]).map((name) => (
          <Button class="button primary" onPress={() => run(() => start(name).then(goTo))}>
            {say("lists.play-game", { game: titleOf(name) })}
          </Button>
        ))}
      </div>
      <Alert words={refusal} />
    </>
  );
}
