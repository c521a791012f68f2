import { useState } from "preact/hooks";
import { meaning } from "../../../api/refusals";
import type { Challenge } from "../../../api/types";
import { dateIn, endOfDay } from "../../../browser/dates";
import { useTask } from "../../../hooks/use-task";
import { Alert } from "../../../parts/alert";
import { DateField } from "../../../parts/fields";
import { Form } from "../../../parts/form";
import { say } from "../../../wording";

interface Props {
  challenge: Challenge;
  timeZone: string;
  onChange: (change: { closesAt: string | null }) => Promise<unknown>;
}

export function DueDay({ challenge: { closesAt }, timeZone, onChange }: Props) {
  const [chosen, setChosen] = useState<string>();
  const { run, refusal } = useTask();
  const day = chosen ?? (closesAt ? dateIn(timeZone, Date.parse(closesAt)) : "");
  const save = () =>
    onChange({ closesAt: day ? endOfDay(day, timeZone) : null }).catch(
      meaning({ 400: say("teacher.it-cant-be-due") }),
    );
  return (
    <>
      <Form class="inline" onSubmit={() => run(save)}>
        <DateField
          label={say("teacher.due")}
          value={day}
          min={dateIn(timeZone)}
          onChange={setChosen}
        />
        <button class="button">{say("teacher.change-the-day")}</button>
      </Form>
      <Alert words={refusal} />
    </>
  );
}
