import { useState } from "preact/hooks";
import { startGame } from "../../api/games";
import { readMyGroups } from "../../api/groups";
import { meaning } from "../../api/refusals";
import type { Player } from "../../browser/session";
import { puzzlesIn, puzzlesNote } from "../../games/typed-puzzles";
import { usePlayer } from "../../hooks/use-browser";
import { useLoad } from "../../hooks/use-load";
import { useTask } from "../../hooks/use-task";
import { Alert } from "../../parts/alert";
import { Choice, LinesField, Menu, numbered } from "../../parts/fields";
import { Form } from "../../parts/form";
import { GuestBook } from "../../parts/guest-book";
import { Heading } from "../../parts/heading";
import { LanguageMenu } from "../../parts/language-menu";
import { goTo, TITLES } from "../../routes";
import { OPEN_SEAT, SeatPlan } from "./seat-plan";

export function Party() {
  const player = usePlayer();
  return (
    <div class="pages">
      <Heading>Host a party</Heading>
      {player ? <PartyForm host={player} /> : <GuestBook>A party needs a host.</GuestBook>}
    </div>
  );
}

function PartyForm({ host }: { host: Player }) {
  const [name, setName] = useState<"wheel-of-fortune" | "tic-tac-toe">("wheel-of-fortune");
  const [planned, setPlanned] = useState([OPEN_SEAT, OPEN_SEAT, OPEN_SEAT]);
  const [text, setText] = useState("");
  const [language, setLanguage] = useState<string>();
  const [rounds, setRounds] = useState(3);
  const [turnSeconds, setTurnSeconds] = useState<number>();
  const [groupId, setGroupId] = useState<string>();
  const groups = useLoad(readMyGroups).data?.filter(({ role }) => role === "owner") ?? [];
  const { run, refusal } = useTask();
  const isWheel = name === "wheel-of-fortune";
  const shownSeats = isWheel ? planned : planned.slice(0, 2);
  const puzzles = puzzlesIn(text);

  async function start() {
    if (shownSeats.every(({ kind }) => kind === "computer")) {
      throw new Error("Give at least one seat to a person.");
    }
    const seats = shownSeats.map(({ kind, name }) => {
      if (kind === "player") return { kind, playerId: host.id };
      return kind === "local" ? { kind, name } : { kind };
    });
    const table = { seats, turnSeconds, groupId };
    if (!isWheel) return goTo(await startGame(name, table));
    const words = puzzles.length > 0 ? { puzzles } : { rounds };
    const onTimeout = turnSeconds ? ("pass" as const) : undefined;
    goTo(
      await startGame(name, { ...table, ...words, language, onTimeout }).catch(
        meaning({
          400: "A party takes up to 12 puzzles, each with a clue of up to 200 letters.",
          "no-matching-word": "Parlor has no puzzles in that language. Type your own.",
        }),
      ),
    );
  }

  return (
    <Form class="paper" onSubmit={() => run(start)}>
      <p>
        This screen shows the board to everyone. Players join with a code, and play on their phones.
      </p>
      <Choice
        label="Game"
        value={name}
        options={(["wheel-of-fortune", "tic-tac-toe"] as const).map((one) => [one, TITLES[one]])}
        onChange={setName}
      />
      <SeatPlan seats={shownSeats} isFixed={!isWheel} onChange={setPlanned} />
      {isWheel && (
        <>
          <LinesField
            label="Your own puzzles (optional)"
            note={puzzlesNote(text)}
            value={text}
            placeholder="Happy birthday Grandma: Why we are here"
            onChange={setText}
          />
          {puzzles.length === 0 && (
            <Choice
              label="Rounds"
              value={rounds}
              options={numbered(1, 2, 3, 5, 8)}
              onChange={setRounds}
            />
          )}
        </>
      )}
      <Choice
        label="Time for each move"
        value={turnSeconds}
        options={[
          [undefined, "No limit"],
          [30, "30 seconds"],
          [60, "1 minute"],
        ]}
        onChange={setTurnSeconds}
      />
      <div class="fields">
        {isWheel && (
          <LanguageMenu value={language} needsWords={puzzles.length === 0} onChange={setLanguage} />
        )}
        {groups.length > 0 && (
          <Menu
            label="Who may join"
            value={groupId}
            options={[
              [undefined, "Guests with the code"],
              ...groups.map(({ id, name }): [string, string] => [id, `Pupils of ${name}`]),
            ]}
            onChange={setGroupId}
          />
        )}
      </div>
      <Alert words={refusal} />
      <div class="row">
        <button class="button primary">Open the table</button>
      </div>
    </Form>
  );
}
