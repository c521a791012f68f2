import { useState } from "preact/hooks";
import { createChallenge } from "../../../api/challenges";
import { meaning } from "../../../api/refusals";
import type { Group, Schemas } from "../../../api/types";
import { dateIn } from "../../../browser/dates";
import { useOptions } from "../../../games/options-form";
import { useTask } from "../../../hooks/use-task";
import { useUnsaved } from "../../../hooks/use-unsaved";
import { Alert } from "../../../parts/alert";
import { Choice, DateField, TextField, Tick } from "../../../parts/fields";
import { Form } from "../../../parts/form";
import { Heading } from "../../../parts/heading";
import { useTypedPuzzles } from "../../../reading/use-typed-puzzles";
import { challengeHash, classHash, go, titleOf, WORD_GAMES } from "../../../routes";
import { say, sayRich, usualLanguage } from "../../../wording";
import { ForTeachers } from "../../classes/for-teachers";
import { ChoosePupils } from "../../term/setting";
import { ChallengeWords } from "./challenge-words";
import { BLANK, requestOf } from "./draft";

const PACE_NOTES = {
  own: "teacher.pupils-play-the-puzzles",
  daily: "teacher.one-puzzle-opens-each",
  host: "teacher.everyone-plays-the-same",
} as const;

export function NewChallenge({ groupId }: { groupId: string }) {
  return <ForTeachers groupId={groupId}>{(group) => <ChallengeForm group={group} />}</ForTeachers>;
}

function ChallengeForm({ group: { id: groupId, language, timeZone } }: { group: Group }) {
  const { options: chosen, set } = useOptions(BLANK);
  const draft = { ...chosen, language: chosen.language ?? language ?? usualLanguage() };
  const [made, setMade] = useState<Schemas["NewChallenge"]>();
  const { run, refusal } = useTask();
  const { name, game, pace, opens, due } = draft;
  const typed = useTypedPuzzles(draft.language);
  const markSaved = useUnsaved(!typed.isBlank);

  async function create() {
    const puzzles = draft.words === "typed" ? await typed.confirmed() : [];
    const challenge = await createChallenge(groupId, requestOf(draft, puzzles, timeZone)).catch(
      meaning({
        400: say("teacher.check-the-dates-and"),
        401: say("teacher.sign-in-first"),
        "no-matching-word": say("teacher.there-arent-enough-words"),
      }),
    );
    markSaved();
    if (challenge.skippedCount > 0) setMade(challenge);
    else go(challengeHash(challenge.id));
  }

  if (made) return <Skipped challenge={made} />;
  return (
    <div class="pages">
      <Heading>{say("teacher.set-a-challenge")}</Heading>
      <Form class="paper" onSubmit={() => run(create)}>
        <TextField
          label={say("teacher.name-of-the-challenge")}
          value={name}
          placeholder={say("teacher.week-12-spellings")}
          maxLength={100}
          required
          onChange={(name) => set({ name })}
        />
        <Choice
          label={say("teacher.game")}
          value={game}
          options={WORD_GAMES.map((one) => [one, titleOf(one)])}
          onChange={(game) => set({ game })}
        />
        <Choice
          label={say("teacher.pace")}
          value={pace}
          options={[
            ["own", say("teacher.own-pace")],
            ["daily", say("teacher.one-a-day")],
            ["host", say("teacher.live-race")],
          ]}
          onChange={(pace) => set({ pace })}
        />
        <p class="aside">{say(PACE_NOTES[pace])}</p>
        <ChallengeWords draft={draft} typed={typed} set={set} />
        {pace !== "host" && (
          <div class="fields">
            <DateField
              label={say("teacher.first-day-optional")}
              value={opens}
              min={dateIn(timeZone)}
              onChange={(opens) => set({ opens })}
            />
            {pace === "own" && (
              <DateField
                label={say("teacher.due-optional")}
                value={due}
                min={opens || dateIn(timeZone)}
                onChange={(due) => set({ due })}
              />
            )}
          </div>
        )}
        <div>
          {pace === "own" && (
            <Tick
              label={say("teacher.a-different-order-for")}
              value={draft.shuffle}
              onChange={(shuffle) => set({ shuffle })}
            />
          )}
          {game === "lingo" && (
            <Tick
              label={say("lingo.hard-mode-explained")}
              value={draft.hardMode}
              onChange={(hardMode) => set({ hardMode })}
            />
          )}
          <Tick
            label={say("teacher.allow-hints-which-cost")}
            value={draft.hints}
            onChange={(hints) => set({ hints })}
          />
          {!draft.playerIds && (
            <Tick
              label={say("teacher.pupils-see-the-standings")}
              value={draft.showStandings}
              onChange={(showStandings) => set({ showStandings })}
            />
          )}
          <ChoosePupils
            groupId={groupId}
            value={draft.playerIds}
            onChange={(playerIds) => set({ playerIds })}
          />
        </div>
        <Alert words={refusal} />
        <div class="row">
          <button class="button primary">{say("teacher.set-it")}</button>
          <a class="button" href={classHash(groupId)}>
            {say("teacher.back-to-the-class")}
          </a>
        </div>
      </Form>
    </div>
  );
}

function Skipped({ challenge }: { challenge: Schemas["NewChallenge"] }) {
  const { id, game, skipped, skippedCount } = challenge;
  return (
    <div class="pages">
      <Heading>{say("teacher.the-challenge-is-set")}</Heading>
      <section class="paper">
        <p>{say("teacher.skipped", { game: titleOf(game), count: skippedCount })}</p>
        <ul class="report">
          {skipped.map(({ answer, reason }) => (
            <li>{sayRich("teacher.skipped-entry", { answer: <bdi>{answer}</bdi>, reason })}</li>
          ))}
        </ul>
        <div class="row">
          <a class="button primary" href={challengeHash(id)}>
            {say("teacher.go-to-the-challenge")}
          </a>
        </div>
      </section>
    </div>
  );
}
