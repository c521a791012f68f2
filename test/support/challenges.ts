import { play } from "./playing";

/** A new challenge with its `path`: by default Hangman, with these answers as its puzzles. */
export async function setChallenge({ owner, path }, answers, fields = {}) {
  const puzzles = answers?.map((answer) => ({ answer }));
  const challenge = await owner.created(`${path}/challenges`, {
    name: "Week 1",
    game: "hangman",
    puzzles,
    ...fields,
  });
  return { ...challenge, path: `/challenges/${challenge.id}` };
}

/** The game that `play` must give. */
export async function begin(member, { path }, body?) {
  const reply = await member.post(`${path}/play`, body);
  if (reply.status >= 400) throw new Error(`play gave ${reply.status}: ${reply.text}`);
  return reply.body;
}

/** Wins a game whose answer is among `answers`, after as many wrong letters as are given. */
export async function win(member, game, answers, wrongLetters = "") {
  for (const letter of wrongLetters) await play(member, game, "guess", { letter });
  return play(member, game, "solve", { answer: answers[game.challenge.puzzle - 1] });
}

export const giveUp = async (member, challenge, body?) =>
  play(member, await begin(member, challenge, body), "quit");

export const itemsOf = async (member, { path }, what) =>
  (await member.get(`${path}/${what}`)).body.items;
export const progressOf = async (member, { path }) => (await member.get(path)).body.progress;
