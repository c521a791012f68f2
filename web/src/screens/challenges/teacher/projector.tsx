import type { ComponentChildren } from "preact";
import { readPuzzle, readPuzzles } from "../../../api/challenges";
import type { Group } from "../../../api/types";
import { useLoad } from "../../../hooks/use-load";
import { useThrottled } from "../../../hooks/use-throttled";
import { Heading } from "../../../parts/heading";
import { ShareLink } from "../../../parts/sharing";
import { challengeHash } from "../../../routes";
import { JoinCode, useLiveCode } from "../../classes/join-code";
import { Standings } from "../standings";
import { say, sayRich } from "../../../wording";
import { TABLES_MS, type TeacherProps } from "./live-results";
import { NextButton } from "./next-button";
import { Waiting } from "./waiting";
import { Winner } from "./winner";

interface Props extends TeacherProps {
  group: Group;
  troubles: ComponentChildren;
  onGroupChanged: () => void;
}

/** A live race, for the whole room to see. It shows an answer only once the race has moved on. */
export function Projector({ challenge, group, news, troubles, onChanged, onGroupChanged }: Props) {
  const { id, name, status, currentPuzzle, puzzleCount } = challenge;
  const slowNews = useThrottled(news, TABLES_MS);
  const isOver = status === "closed";
  const past = isOver ? null : currentPuzzle && currentPuzzle - 1;
  const { data: before } = useLoad(async () => {
    // A race may be closed before its last puzzle.
    if (isOver) return (await readPuzzles(id)).findLast(({ played }) => played > 0);
    return past ? readPuzzle(id, past) : undefined;
  }, [past, isOver]);
  const counts = news?.currentPuzzle === currentPuzzle ? news : undefined;
  const title = currentPuzzle
    ? say("teacher.puzzle-currentpuzzle-of-puzzlecount", {
        currentPuzzle,
        puzzleCount: puzzleCount ?? 0,
      })
    : say("teacher.get-ready");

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
          {!isOver && currentPuzzle && <LateJoin group={group} onChanged={onGroupChanged} />}
          {before && (isOver || before.puzzle === past) && (
            <p>
              {sayRich("teacher.the-last-answer-was", {
                answer: <bdi class="category">{before.answer}</bdi>,
                count: before.won,
              })}
            </p>
          )}
          {isOver ? (
            <div class="row actions">
              <a class="button primary" href={challengeHash(id)}>
                {say("teacher.see-the-results")}
              </a>
            </div>
          ) : (
            <NextButton challenge={challenge} onChanged={onChanged} />
          )}
          {!isOver && !troubles && challenge.showStandings && (
            <Waiting challenge={challenge} news={slowNews} />
          )}
        </div>
        {challenge.showStandings && (isOver || currentPuzzle) && (
          <Standings challenge={challenge} news={slowNews} limit={6} />
        )}
      </div>
    </section>
  );
}

function LateJoin({ group, onChanged }: { group: Group; onChanged: () => void }) {
  const live = useLiveCode(group, onChanged);
  return (
    live && <p>{sayRich("teacher.late-join", { code: <b class="unbroken">{live.code}</b> })}</p>
  );
}
