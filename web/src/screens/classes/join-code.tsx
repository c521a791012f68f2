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

/** The join code that works now, until when, and a way to make another. */
export function JoinCode({ group, onChanged, offersAWeek, children }: Props) {
  const { id, joinCode, joinCodeExpiresAt: expiresAt } = group;
  const { run, refusal } = useTask();
  const ticks = useTicks(REFRESH_MS);
  useEffect(() => {
    if (ticks > 0) onChanged();
  }, [ticks]);
  const isLive = joinCode && expiresAt && Date.parse(expiresAt) > serverNow();
  const make = (until?: string) => run(() => openJoining(id, until).then(onChanged));
  const inAWeek = () => new Date(serverNow() + WEEK_MS).toISOString();
  const stop = () => run(() => closeJoining(id).then(onChanged));
  return (
    <>
      {isLive ? (
        <JoinPoster code={joinCode}>
          <p>
            {sayRich("classes.it-works-until-time", {
              time: <time dateTime={expiresAt}>{timeInWords(expiresAt)}</time>,
            })}
          </p>
        </JoinPoster>
      ) : (
        children
      )}
      <div class="row">
        <Button class="button small" onPress={() => make()}>
          {isLive ? say("classes.make-a-new-join-code") : say("classes.make-a-join-code")}
        </Button>
        {offersAWeek && (
          <Button class="button small" onPress={() => make(inAWeek())}>
            {say("classes.make-one-for-a-week")}
          </Button>
        )}
        {isLive && (
          <Button class="button small" onPress={stop}>
            {say("classes.stop-this-code")}
          </Button>
        )}
      </div>
      <Alert words={refusal} />
    </>
  );
}
