import type { ComponentChildren } from "preact";
import { pause } from "../../../api/backoff";
import { openNextPuzzle, readPuzzle, readPuzzles } from "../../../api/challenges";
import type { Group } from "../../../api/types";
import { useLoad } from "../../../hooks/use-load";
import { useTask } from "../../../hooks/use-task";
import { useThrottled } from "../../../hooks/use-throttled";
import { Alert } from "../../../parts/alert";
import { Button } from "../../../parts/button";
import { Heading } from "../../../parts/heading";
import { ShareLink } from "../../../parts/sharing";
import { challengeHash } from "../../../routes";
import { JoinCode } from "../../classes/join-code";
import { Standings } from "../standings";
import { say, sayRich } from "../../../wording";
import { TABLES_MS, type TeacherProps } from "./live-results";
import { Waiting } from "./waiting";
import { Winner } from "./winner";

// A second press this soon is a slip, and would skip a word for the whole class.
const REST_MS = 1000;

interface Props extends TeacherProps {
  group: Group;
  troubles: ComponentChildren;
  onGroupChanged: () => void;
}

/** A live race, for the whole room to see. It shows an answer only once the race has moved on. */
export function Projector({ challenge, group, news, troubles, onChanged, onGroupChanged }: Props) {
  const { id, name, status, currentPuzzle, puzzleCount } = challenge;
  const { run, isBusy, refusal } = useTask();
  const slowNews = useThrottled(news, TABLES_MS);
  const isOver = status === "closed";
  const past = isOver ? null : currentPuzzle && currentPuzzle - 1;
  const { data: before } = useLoad(async () => {
    // A race may be closed before its last puzzle.
    if (isOver) return (await readPuzzles(id)).findLast(({ played }) => played > 0);
    return past ? readPuzzle(id, past) : undefined;
  }, [past, isOver]);
  const counts = news?.currentPuzzle === currentPuzzle ? news : undefined;
  const isLast = currentPuzzle === puzzleCount;
  const step = !currentPuzzle
    ? say("teacher.start-the-race")
    : isLast
      ? say("teacher.end-the-race")
      : say("teacher.next-puzzle");
  const title = currentPuzzle
    ? say("teacher.puzzle-currentpuzzle-of-puzzlecount", {
        currentPuzzle,
        puzzleCount: puzzleCount ?? 0,
      })
    : say("teacher.get-ready");

  async function moveOn() {
    await openNextPuzzle(challenge);
    onChanged();
    await pause(REST_MS);
  }

  return (
    <section class="table big-screen projector">
      <Heading>{name}</Heading>
      {troubles}
      <div class="stage">
        <div class="options">
          <h2>{isOver ? say("teacher.the-race-is-over") : title}</h2>
          {isOver && challenge.showStandings && <Winner id={id} />}
          {!isOver && !currentPuzzle && (
            <div class="paper">
              <p>
                {group.joinCode
                  ? say("teacher.sign-in-with-your")
                  : say("teacher.sign-in-with-your-card")}
              </p>
              <JoinCode group={group} onChanged={onGroupChanged}>
                <ShareLink label={say("teacher.the-races-link")} hash={challengeHash(id)} />
              </JoinCode>
            </div>
          )}
          {!isOver && currentPuzzle && (
            <dl class="figures" aria-live="polite">
              <div>
                <dt>{say("teacher.still-playing")}</dt>
                <dd>{counts?.playing ?? 0}</dd>
              </div>
              <div>
                <dt>{say("teacher.finished")}</dt>
                <dd>{counts?.finished ?? 0}</dd>
              </div>
            </dl>
          )}
          {!isOver && currentPuzzle && group.joinCode && (
            <p>{sayRich("teacher.late-join", { code: <b>{group.joinCode}</b> })}</p>
          )}
          {before && (isOver || before.puzzle === past) && (
            <p>
              {sayRich("teacher.the-last-answer-was", {
                answer: <bdi class="category">{before.answer}</bdi>,
                count: before.won,
              })}
            </p>
          )}
          <div class="row actions">
            {isOver ? (
              <a class="button primary" href={challengeHash(id)}>
                {say("teacher.see-the-results")}
              </a>
            ) : (
              <Button class="button primary" isOff={isBusy} onPress={() => run(moveOn)}>
                {step}
              </Button>
            )}
          </div>
          <Alert words={refusal} />
          {!isOver && !troubles && challenge.showStandings && (
            <Waiting challenge={challenge} news={slowNews} />
          )}
        </div>
        {challenge.showStandings && (isOver || currentPuzzle) && (
          <Standings challenge={challenge} news={slowNews} limit={8} />
        )}
      </div>
    </section>
  );
}
