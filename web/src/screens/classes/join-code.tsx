import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { serverNow } from "../../api/connection";
import { closeJoining, openJoining } from "../../api/groups";
import type { Group } from "../../api/types";
import { timeInWords } from "../../browser/dates";
import { useTicks } from "../../hooks/use-browser";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Button } from "../../parts/button";
import { JoinPoster } from "../../parts/sharing";
import { say, sayRich } from "../../wording";

// A colleague or another tab may replace the code, as removing a pupil does.
const REFRESH_MS = 5000;
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

interface Props {
  group: Group;
  onChanged: () => void;
  offersAWeek?: boolean;
  /** Shown while no code works. */
  children: ComponentChildren;
}

/** The join code that works now, if any. The group is read again every few seconds. */
export function useLiveCode(
  { joinCode: code, joinCodeExpiresAt: expiresAt }: Group,
  reload: () => void,
) {
  const ticks = useTicks(REFRESH_MS);
  useEffect(() => {
    if (ticks > 0) reload();
  }, [ticks]);
  return code && expiresAt && Date.parse(expiresAt) > serverNow() ? { code, expiresAt } : null;
}

/** The join code that works now, until when, and a way to make another. */
export function JoinCode({ group, onChanged, offersAWeek, children }: Props) {
  const { id } = group;
  const { run, refusal } = useTask();
  const live = useLiveCode(group, onChanged);
  const make = (until?: string) => run(() => openJoining(id, until).then(onChanged));
  const inAWeek = () => new Date(serverNow() + WEEK_MS).toISOString();
  const stop = () => run(() => closeJoining(id).then(onChanged));
  return (
    <>
      {live ? (
        <JoinPoster code={live.code}>
          <p>
            {sayRich("classes.it-works-until-time", {
              time: <time dateTime={live.expiresAt}>{timeInWords(live.expiresAt)}</time>,
            })}
          </p>
        </JoinPoster>
      ) : (
        children
      )}
      <div class="row">
        <Button class="button small" onPress={() => make()}>
          {live ? say("classes.make-a-new-join-code") : say("classes.make-a-join-code")}
        </Button>
        {offersAWeek && (
          <Button class="button small" onPress={() => make(inAWeek())}>
            {say("classes.make-one-for-a-week")}
          </Button>
        )}
        {live && (
          <Button class="button small" onPress={stop}>
            {say("classes.stop-this-code")}
          </Button>
        )}
      </div>
      <Alert words={refusal} />
    </>
  );
}
