import { deleteGroup, renameGroup } from "../../api/groups";
import type { Group } from "../../api/types";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { Rename } from "../../parts/rename";
import { go } from "../../routes";
import { JoinCode } from "./join-code";

interface Props {
  group: Group;
  onChanged: () => void;
}

export function Joining(props: Props) {
  return (
    <section class="paper">
      <h2>Joining without a card</h2>
      <JoinCode {...props} offersAWeek>
        <p>Nobody can join by themselves just now.</p>
      </JoinCode>
      <p class="aside">
        Anyone with the code can join and see the class's names. A new one lasts an hour, and
        removing someone replaces it.
      </p>
    </section>
  );
}

export function Settings({ group: { id, name }, onChanged }: Props) {
  const { run, refusal } = useTask();
  const remove = () =>
    confirm(`Delete ${name}, with its pupils, challenges and results? This can't be undone.`) &&
    run(() => deleteGroup(id).then(() => go("#/classes")));
  return (
    <section class="paper">
      <h2>This class</h2>
      <Rename
        label="Name of the class"
        name={name}
        onRename={(name) => renameGroup(id, name).then(onChanged)}
      />
      <div class="row">
        <Button onPress={remove}>Delete the class</Button>
      </div>
      <Alert words={refusal} />
    </section>
  );
}
