import { useState } from "preact/hooks";
import { createGroup, readMyGroups } from "../../api/groups";
import { makeSignInCode } from "../../api/players";
import type { Player } from "../../browser/session";
import { usePlayer } from "../../hooks/use-browser";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { Alert, Trouble } from "../../parts/alert";
import { TextField } from "../../parts/fields";
import { Form } from "../../parts/form";
import { GuestBook } from "../../parts/guest-book";
import { Heading } from "../../parts/heading";
import { classHash, go } from "../../routes";
import { CodeBox } from "../account/code-box";
import { say } from "../../wording";

export function Classes() {
  const player = usePlayer();
  const loaded = useLoad(readMyGroups);
  const groups = loaded.data ?? [];
  return (
    <div class="pages">
      <Heading>{say("classes.classes")}</Heading>
      <Trouble of={loaded} />
      {groups.length > 0 && (
        <section class="paper">
          <h2>{say("classes.your-classes")}</h2>
          <ul class="entries">
            {groups.map(({ id, name, role, memberCount }) => (
              <li>
                <a href={classHash(id)}>
                  <bdi>{name}</bdi>
                </a>
                <span class="aside">
                  {role === "owner"
                    ? say("classes.you-teach-it-people", { count: memberCount })
                    : say("classes.people-count", { count: memberCount })}
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
      {player ? (
        loaded.data && !player.managedBy && <NewClass teacher={player} />
      ) : (
        <GuestBook isBesideCodeBox>{say("classes.teaching-give-the-name")}</GuestBook>
      )}
      <CodeBox />
    </div>
  );
}

function NewClass({ teacher }: { teacher: Player }) {
  const [name, setName] = useState("");
  const { run, refusal } = useTask();
  async function create() {
    // First, so that no class is made that only this browser can reach.
    if (!teacher.hasCode && !teacher.unkeptCode) await makeSignInCode(teacher);
    go(classHash((await createGroup(name.trim())).id));
  }
  return (
    <section class="paper">
      <h2>{say("classes.start-a-class")}</h2>
      <p>{say("classes.for-teachers-your-pupils")}</p>
      <Form class="inline" onSubmit={() => run(create)}>
        <TextField
          label={say("classes.name-of-the-class")}
          value={name}
          onChange={setName}
          maxLength={100}
          required
        />
        <button class="button primary">{say("classes.start-it")}</button>
      </Form>
      <Alert words={refusal} />
    </section>
  );
}
