// The mistakes that a newcomer makes with curl. Each refusal must say what to do instead.
import { startParlor } from "../../support/parlor";

let api;
beforeAll(async () => {
  api = await startParlor();
});

const FORM = { "Content-Type": "application/x-www-form-urlencoded" };
const detailOf = async (path, form) => (await api.post(path, form, FORM)).body.detail;

test.each([
  ["hangman", "word=mellow", "word is not a known field here. Did you mean answer?"],
  ["hangman", "catgory=Animals", "Did you mean category?"],
  ["hangman", "lives=3", "Did you mean maxWrongGuesses?"],
  ["hangman", "lang=es", "Did you mean language?"],
  ["hangman", "hint=soft", "Did you mean clue?"],
  ["hangman", "constructor=1", "You can send answer, "],
  ["lingo", "max_guesses=3", "Did you mean maxGuesses?"],
  ["wheel-of-fortune", "phrase=hello", "Did you mean answer?"],
  [
    "wheel-of-fortune",
    '{"puzzles": [{"answer": "a", "clu": "b"}]}',
    "puzzles[0].clu is not a known field here. Did you mean clue?",
  ],
  ["tictactoe", "seed=1", "The games are hangman, wheel-of-fortune, tic-tac-toe and lingo."],
])("starting %s with %s", async (game, form, advice) => {
  expect(await detailOf(`/games/${game}`, form)).toContain(advice);
});

test.each([
  ["hangman", "/guess", "guess=e", "Did you mean letter?"],
  [
    "hangman",
    "/guess",
    "letter=mellow",
    "one letter at a time. To try the whole answer, use solve.",
  ],
  ["hangman", "/guess?letter=e", "", "letter goes in the body"],
  ["hangman", "/guess?fromat=text", "letter=e", "Did you mean format?"],
  ["hangman", "/solve", "word=mellow", "Did you mean answer?"],
  // Obeying "Did you mean answer?" would cost a guess.
  ["hangman", "/solve", "letter=e", "You can send answer."],
  ["hangman", "", "letter=e", "post to /games/hangman/ID/ACTION"],
  ["hangman", "/hint", "a=b", "leave it out"],
  ["wheel-of-fortune", "/buy", "letter=e", "buy-vowel"],
  ["wheel-of-fortune", "/buy-vowel", "vowel=e", "Did you mean letter?"],
  ["wheel-of-fortune", "/buy-vowel", "letter=e", "It costs $250, so spin"],
  ["tic-tac-toe", "/move", "row=1&col=1", "Did you mean column?"],
  ["tic-tac-toe", "/move", "position=5", "You can send row and column."],
  ["lingo", "/guess", "guess=again", "Did you mean word?"],
  ["lingo", "/solve", "answer=guava", "ACTION is guess, "],
])("in %s, posting to '%s' with '%s'", async (game, ending, form, advice) => {
  const { path } = await api.start(game);
  expect(await detailOf(path + ending, form)).toContain(advice);
  expect((await api.get(path)).body.version).toBe(1);
});

test("a wrong method is told how to post", async () => {
  expect((await api.get("/games/hangman")).body.detail).toContain("add -X POST");
  expect(await detailOf("/games", "game=lingo")).toContain("post to /games/NAME");
});

test("the lists of games come as text", async () => {
  expect((await api.get("/games?format=text")).text).toMatch(
    /^Hangman: POST \/games\/hangman\nFind the secret word.*\nCategories: Animals, /,
  );
  const ada = await api.newPlayer("Ada");
  expect((await ada.get("/me/games?format=text")).text).toBe("No game was found.\n");
  const group = (await ada.post("/groups", { name: "Club" })).body;
  const { id, path } = await ada.start("tic-tac-toe", { groupId: group.id });
  await ada.post(`${path}/quit`);
  for (const list of ["/me/games", `/groups/${group.id}/games`]) {
    expect((await ada.get(`${list}?format=text`)).text).toMatch(
      new RegExp(`^${id} +tic-tac-toe +finished +Ada \\(lost\\), computer \\(won\\)$`, "m"),
    );
  }
});

test.each([
  ["guava", "again", "AGAIN  agA--\nKey: a capital is in place, a small letter is elsewhere"],
  ["שלום", "לשון", "\nKey: a letter is in place, one in brackets is elsewhere"],
])("Lingo's text explains its marks for %s", async (answer, word, expected) => {
  const { path } = await api.start("lingo", { answer });
  expect((await api.post(`${path}/guess?format=text`, { word })).text).toContain(expected);
});
