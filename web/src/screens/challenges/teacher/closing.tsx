import { serverNow } from "../../../api/connection";
import type { Challenge, Schemas } from "../../../api/types";
import { useTask } from "../../../hooks/use-task";
import { Alert } from "../../../parts/alert";
import { Button } from "../../../parts/button";
import { say } from "../../../wording";

interface Props {
  challenge: Challenge;
  onChange: (change: Schemas["ChallengeUpdateRequest"]) => Promise<unknown>;
}

/** Closes a challenge or opens it again, whichever can be done. */
export function Closing({
  challenge: { name, pace, status, closesAt, closedAt },
  onChange,
}: Props) {
  const { run, refusal } = useTask();
  const close = () =>
    confirm(say("teacher.close-it-ask", { name, pace })) && run(() => onChange({ closed: true }));
  // A due day that has passed would keep it closed.
  const isOverdue = !!closesAt && Date.parse(closesAt) <= serverNow();
  const reopen = () =>
    run(() => onChange({ closed: false, closesAt: isOverdue ? null : undefined }));
  return (
    <>
      {status === "open" && <Button onPress={close}>{say("teacher.close-it-now")}</Button>}
      {status === "closed" && pace !== "host" && (closedAt || isOverdue) && (
        <Button onPress={reopen}>{say("teacher.open-it-again")}</Button>
      )}
      <Alert words={refusal} />
    </>
  );
}
