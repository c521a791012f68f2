import { useState } from "preact/hooks";
import { readMyGroups } from "../../api/groups";
import type { Group } from "../../api/types";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { Alert, Trouble } from "../../parts/alert";
import { Menu } from "../../parts/fields";
import { Form } from "../../parts/form";

interface Props {
  groupId: string;
  label: string;
  action: string;
  onChoose: (group: Group) => Promise<unknown>;
}

/** Does something with another of the teacher's classes. It is absent if there is none. */
export function OtherClass({ groupId, label, action, onChoose }: Props) {
  const loaded = useLoad(readMyGroups);
  const [chosenId, setChosenId] = useState<string>();
  const { run, refusal } = useTask();
  const others = (loaded.data ?? []).filter(({ id, role }) => role === "owner" && id !== groupId);
  const chosen = others.find(({ id }) => id === chosenId) ?? others[0];
  if (!chosen) return <Trouble of={loaded} />;
  return (
    <>
      <Form class="inline" onSubmit={() => run(() => onChoose(chosen))}>
        <Menu
          label={label}
          value={chosen.id}
          options={others.map(({ id, name }) => [id, name])}
          onChange={setChosenId}
        />
        <button class="button">{action}</button>
      </Form>
      <Alert words={refusal} />
    </>
  );
}
