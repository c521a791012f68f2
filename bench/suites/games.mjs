import { compare } from "../compare.mjs";
import {
  FOR_TWO,
  playing,
  playingByInvitation,
  playingRetrySafe,
  playingWithToken,
} from "../load/clients.mjs";
import { printRates } from "../report.mjs";
import { parlor } from "../servers.mjs";

export default async function games(settings) {
  const run = (client) => ({ servers: [parlor()], client });
  const results = await compare(
    {
      "Tic-tac-toe for two": run(playing("tic-tac-toe", FOR_TWO)),
      Hangman: run(playing("hangman")),
      "Wheel of Fortune": run(playing("wheel-of-fortune")),
      Lingo: run(playing("lingo")),
      "Tic-tac-toe for two, with a token": run(playingWithToken("tic-tac-toe", FOR_TWO)),
      "Tic-tac-toe for two, retry-safe": run(playingRetrySafe("tic-tac-toe", FOR_TWO)),
      "Hangman with a token, ranked": run(playingWithToken("hangman")),
      "Tic-tac-toe by invitation, two tokens": run(playingByInvitation),
    },
    settings,
  );
  const baseline = results["Tic-tac-toe for two"].rate;
  printRates("Moves of each game", results, "÷ Tic-tac-toe", ({ rate }) => rate / baseline);
}
