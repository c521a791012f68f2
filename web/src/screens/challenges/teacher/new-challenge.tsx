import { useState } from "preact/hooks";
import { createChallenge } from "../../../api/challenges";
import { meaning } from "../../../api/refusals";
import type { Schemas } from "../../../api/types";
import { localDate } from "../../../browser/dates";
import { HARD_MODE } from "../../../games/lingo/options";
import { useOptions } from "../../../games/options-form";
import { useTask } from "../../../hooks/use-task";
import { Alert } from "../../../parts/alert";
import { Choice, DateField, TextField, Tick } from "../../../parts/fields";
import { Form } from "../../../parts/form";
import { Heading } from "../../../parts/heading";
import { challengeHash, classHash, go, TITLES, WORD_GAMES } from "../../../routes";
import { counted } from "../../../wording";
import { ChallengeWords } from "./challenge-words";
import { BLANK, requestOf } from "./draft";

const PACE_NOTES = {
  own: "Pupils play the puzzles one after another, whenever they like.",
  daily: "One puzzle opens each day, and pupils build a streak.",
  host: "Everyone plays the same puzzle at once, and you open the next from the projector.",
};

export function NewChallenge({ groupId }: { groupId: string }) {
  const { options: draft, set } = useOptions(BLANK);
  const [made, setMade] = useState<Schemas["NewChallenge"]>();
  const { run, refusal } = useTask();
  const { name, game, pace, opens, due } = draft;

  async function create() {
    const challenge = await createChallenge(groupId, requestOf(draft)).catch(
      meaning({
        400: "Check the dates, and that there are from 1 to 1,000 puzzles, none over 200 letters.",
        401: "Sign in first.",
        "no-matching-word": "There aren't enough words that this game can play. Try another game.",
      }),
    );
    if (challenge.skippedCount > 0) setMade(challenge);
    else go(challengeHash(challenge.id));
  }

  if (made) return <Skipped challenge={made} />;
  return (
    <div class="pages">
      <Heading>Set a challenge</Heading>
      <Form class="paper" onSubmit={() => run(create)}>
        <TextField
          label="Name of the challenge"
          value={name}
          placeholder="Week 12 spellings"
          maxLength={100}
          required
          onChange={(name) => set({ name })}
        />
        <Choice
          label="Game"
          value={game}
          options={WORD_GAMES.map((one) => [one, TITLES[one]])}
          onChange={(game) => set({ game })}
        />
        <Choice
          label="Pace"
          value={pace}
          options={[
            ["own", "Own pace"],
            ["daily", "One a day"],
            ["host", "Live race"],
          ]}
          onChange={(pace) => set({ pace })}
        />
        <p class="aside">{PACE_NOTES[pace]}</p>
        <ChallengeWords draft={draft} set={set} />
        {pace !== "host" && (
          <div class="fields">
            <DateField
              label="First day (optional)"
              value={opens}
              min={localDate()}
              onChange={(opens) => set({ opens })}
            />
            {pace === "own" && (
              <DateField
                label="Due (optional)"
                value={due}
                min={opens || localDate()}
                onChange={(due) => set({ due })}
              />
            )}
          </div>
        )}
        <div>
          {pace === "own" && (
            <Tick
              label="A different order for each pupil"
              value={draft.shuffle}
              onChange={(shuffle) => set({ shuffle })}
            />
          )}
          {game === "lingo" && (
            <Tick
              label={HARD_MODE}
              value={draft.hardMode}
              onChange={(hardMode) => set({ hardMode })}
            />
          )}
          <Tick
            label="Allow hints, which cost that word's points"
            value={draft.hints}
            onChange={(hints) => set({ hints })}
          />
          <Tick
            label="Pupils see the standings"
            value={draft.showStandings}
            onChange={(showStandings) => set({ showStandings })}
          />
        </div>
        <Alert words={refusal} />
        <div class="row">
          <button class="button primary">Set it</button>
          <a class="button" href={classHash(groupId)}>
            Back to the class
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
      <Heading>The challenge is set</Heading>
      <section class="paper">
        <p>
          {TITLES[game]} can't play {counted(skippedCount, "entry", "entries")} of the list:
        </p>
        <ul class="report">
          {skipped.map(({ answer, reason }) => (
            <li>
              “<bdi>{answer}</bdi>”: {reason}
            </li>
          ))}
        </ul>
        <div class="row">
          <a class="button primary" href={challengeHash(id)}>
            Go to the challenge
          </a>
        </div>
      </section>
    </div>
  );
}
