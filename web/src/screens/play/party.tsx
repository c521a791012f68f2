import { useState } from "preact/hooks";
import { startGame } from "../../api/games";
import { readMyGroups } from "../../api/groups";
import { meaning } from "../../api/refusals";
import type { GameName } from "../../api/types";
import type { Player } from "../../browser/session";
import type { PartyRules } from "../../games/parts";
import { GAMES, PARTY_GAME } from "../../games/registry";
import { RoundsChoice } from "../../games/rounds";
import { usePlayer } from "../../hooks/use-browser";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { useUnsaved } from "../../hooks/use-unsaved";
import { Alert } from "../../parts/alert";
import { Choice, Menu } from "../../parts/fields";
import { Form } from "../../parts/form";
import { GuestBook } from "../../parts/guest-book";
import { Heading } from "../../parts/heading";
import { LanguageMenu } from "../../parts/language-menu";
import { TypedPuzzlesField } from "../../reading/typed-puzzles-field";
import { useTypedPuzzles } from "../../reading/use-typed-puzzles";
import { GAME_NAMES, goTo, titleOf, WORD_GAMES } from "../../routes";
import { say, usualLanguage } from "../../wording";
import { OPEN_SEAT, SeatPlan } from "./seat-plan";

export function Party() {
  const player = usePlayer();
  return (
    <div class="pages">
      <Heading>{say("party.host-a-party")}</Heading>
      {player ? (
        <PartyForm host={player} />
      ) : (
        <GuestBook>{say("party.a-party-needs-a-host")}</GuestBook>
      )}
    </div>
  );
}

function PartyForm({ host }: { host: Player }) {
  const [name, setName] = useState(PARTY_GAME);
  const [planned, setPlanned] = useState([OPEN_SEAT, OPEN_SEAT, OPEN_SEAT]);
  const [language, setLanguage] = useState(usualLanguage);
  const typed = useTypedPuzzles(language);
  const [chosenRounds, setRounds] = useState<number>();
  const [chosenRules, setRules] = useState<Partial<Record<GameName, PartyRules>>>({});
  const [turnSeconds, setTurnSeconds] = useState<number>();
  const [groupId, setGroupId] = useState<string>();
  const groups = useLoad(readMyGroups).data?.filter(({ role }) => role === "owner") ?? [];
  const { run, refusal } = useTask();
  const { fixedSeats, party } = GAMES[name];
  const hasWords = WORD_GAMES.some((one) => one === name);
  const release = useUnsaved(hasWords && !typed.isBlank);
  const shownSeats = planned.slice(0, fixedSeats);
  // Seats take turns to open a round, so one round for each is fair.
  const rounds = chosenRounds ?? shownSeats.length;
  const rules = chosenRules[name] ?? party?.usual ?? {};

  async function start() {
    if (shownSeats.every(({ kind }) => kind === "computer")) {
      throw new Error(say("party.give-at-least-one"));
    }
    const puzzles = hasWords ? await typed.confirmed() : [];
    const fault = party?.faultIn(rules, puzzles.length);
    if (fault) throw new Error(fault);
    const seats = shownSeats.map(({ kind, name }) => {
      if (kind === "player") return { kind, playerId: host.id };
      return kind === "local" ? { kind, name } : { kind };
    });
    const seating = { seats, turnSeconds, groupId };
    if (!hasWords) return goTo(await startGame(name, seating));
    const words = puzzles.length > 0 ? { puzzles } : { rounds };
    const onTimeout = turnSeconds ? ("pass" as const) : undefined;
    const request = { ...seating, ...words, ...rules, language, onTimeout };
    const game = await startGame(name, request).catch(
      meaning({
        400: say("party.a-party-takes-up"),
        "no-matching-word": say("party.parlor-has-no-puzzles"),
      }),
    );
    release();
    goTo(game);
  }

  return (
    <Form class="paper" onSubmit={() => run(start)}>
      <p>{say("party.this-screen-shows-the")}</p>
      <Choice
        label={say("party.game")}
        value={name}
        options={GAME_NAMES.map((one) => [one, titleOf(one)])}
        onChange={setName}
      />
      <SeatPlan seats={shownSeats} isFixed={!!fixedSeats} onChange={setPlanned} />
      {hasWords && (
        <>
          <TypedPuzzlesField
            label={say("party.your-own-puzzles-optional")}
            typed={typed}
            placeholder={say("party.happy-birthday-grandma-why")}
          />
          {typed.isBlank && <RoundsChoice value={rounds} onChange={setRounds} />}
        </>
      )}
      {party && (
        <party.Rules
          rules={rules}
          puzzleCount={typed.puzzles.length}
          onChange={(rules) => setRules({ ...chosenRules, [name]: rules })}
        />
      )}
      <Choice
        label={say("party.time-for-each-move")}
        value={turnSeconds}
        options={[
          [undefined, say("party.no-limit")],
          [30, say("party.30-seconds")],
          [60, say("party.1-minute")],
        ]}
        onChange={setTurnSeconds}
      />
      <div class="fields">
        {hasWords && (
          <LanguageMenu value={language} needsWords={typed.isBlank} onChange={setLanguage} />
        )}
        {groups.length > 0 && (
          <Menu
            label={say("party.who-may-join")}
            value={groupId}
            options={[
              [undefined, say("party.guests-with-the-code")],
              ...groups.map(({ id, name }): [string, string] => [
                id,
                say("party.pupils-of-name", { name }),
              ]),
            ]}
            onChange={setGroupId}
          />
        )}
      </div>
      <Alert words={refusal} />
      <div class="row">
        <button class="button primary">{say("party.open-the-table")}</button>
      </div>
    </Form>
  );
}
