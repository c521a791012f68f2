import { useState } from "preact/hooks";
import { createChallenge } from "../../api/challenges";
import { readWeakestWords } from "../../api/term";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { Alert, Trouble } from "../../parts/alert";
import { Button } from "../../parts/button";
import { Ledger } from "../../parts/ledger";
import { Menu } from "../../parts/fields";
import { challengeHash, go } from "../../routes";
import { nameOfLanguage, say } from "../../wording";

const WORDS_TO_REVISE = 10;

export function Revision({ groupId }: { groupId: string }) {
  const loaded = useLoad(() => readWeakestWords(groupId));
  const [chosen, setChosen] = useState<string>();
  const { run, refusal } = useTask();
  // A challenge has one language.
  const languages = [...new Set(loaded.data?.map((word) => word.language))];
  const language = chosen ?? languages[0];
  const words = (loaded.data ?? [])
    .filter((word) => word.language === language)
    .slice(0, WORDS_TO_REVISE);
  async function set() {
    const puzzles = words.map(({ answer, clue }) => ({ answer, clue: clue ?? undefined }));
    const { id } = await createChallenge(groupId, {
      name: say("term.revision"),
      game: "hangman",
      puzzles,
      options: { language },
    });
    go(challengeHash(id));
  }
  return (
    <section class="paper">
      <h2>{say("term.weakest-words")}</h2>
      <Trouble of={loaded} />
      {loaded.data?.length === 0 && <p class="aside">{say("term.no-weak-words")}</p>}
      {languages.length > 1 && (
        <Menu
          label={say("term.language")}
          value={language}
          options={languages.map((tag) => [tag, nameOfLanguage(tag)])}
          onChange={setChosen}
        />
      )}
      {words.length > 0 && (
        <>
          <Ledger
            label={say("term.weakest-words")}
            columns={[
              say("term.word"),
              say("term.pupils-weak"),
              say("term.pupils-learning"),
              say("term.pupils-known"),
            ]}
          >
            {words.map(({ answer, weak, learning, known }) => (
              <tr>
                <th scope="row">
                  <bdi lang={language}>{answer}</bdi>
                </th>
                {[weak, learning, known].map((count) => (
                  <td>{count}</td>
                ))}
              </tr>
            ))}
          </Ledger>
          <div class="row">
            <Button class="button primary" onPress={() => run(set)}>
              {say("term.set-revision")}
            </Button>
          </div>
        </>
      )}
      <Alert words={refusal} />
    </section>
  );
}
