import { closeJoining, deleteGroup, openJoining, renameGroup } from "../../api/groups";
import type { Group } from "../../api/types";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { Rename } from "../../parts/rename";
import { JoinPoster } from "../../parts/sharing";
import { go } from "../../routes";

interface Props {
  group: Group;
  onChanged: () => void;
}

export function Joining({ group: { id, joinCode }, onChanged }: Props) {
  const { run, refusal } = useTask();
  const toggle = () => run(() => (joinCode ? closeJoining(id) : openJoining(id)).then(onChanged));
  return (
    <section class="paper">
      <h2>Joining without a card</h2>
      {joinCode && <JoinPoster code={joinCode} />}
      <p class="aside">
        {joinCode
          ? "Anyone with this code can join and see the class's names. Stop it once everyone is in."
          : "Nobody can join by themselves just now."}
      </p>
      <div class="row">
        <Button onPress={toggle}>{joinCode ? "Stop this code" : "Make a join code"}</Button>
      </div>
      <Alert words={refusal} />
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
