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
import { counted } from "../../wording";
import { CodeBox } from "../account/code-box";

export function Classes() {
  const player = usePlayer();
  const loaded = useLoad(readMyGroups);
  const groups = loaded.data ?? [];
  return (
    <div class="pages">
      <Heading>Classes</Heading>
      <Trouble of={loaded} />
      {groups.length > 0 && (
        <section class="paper">
          <h2>Your classes</h2>
          <ul class="entries">
            {groups.map(({ id, name, role, memberCount }) => (
              <li>
                <a href={classHash(id)}>
                  <bdi>{name}</bdi>
                </a>
                <span class="aside">
                  {role === "owner" && "You teach it · "}
                  {counted(memberCount, "person", "people")}
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
      {player ? (
        loaded.data && !player.managedBy && <NewClass teacher={player} />
      ) : (
        <GuestBook>Teaching? Give the name that your class knows you by.</GuestBook>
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
      <h2>Start a class</h2>
      <p>For teachers. Your pupils need no e-mail and no password: each gets a card with a code.</p>
      <Form class="inline" onSubmit={() => run(create)}>
        <TextField
          label="Name of the class"
          value={name}
          onChange={setName}
          maxLength={100}
          required
        />
        <button class="button primary">Start it</button>
      </Form>
      <Alert words={refusal} />
    </section>
  );
}
