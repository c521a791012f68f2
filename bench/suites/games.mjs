import { FOR_TWO, playing, playingByInvitation, playingWithToken } from "../load/clients.mjs";
import { interleave, measure } from "../measure.mjs";
import { printRates } from "../report.mjs";
import { parlor, withServer } from "../servers.mjs";

export default async function games(settings) {
  const run = (client) => () =>
    withServer(parlor(), (server) => measure([server], client, settings));
  const results = await interleave(
    {
      "Tic-tac-toe for two": run(playing("tic-tac-toe", FOR_TWO)),
      Hangman: run(playing("hangman")),
      "Wheel of Fortune": run(playing("wheel-of-fortune")),
      Lingo: run(playing("lingo")),
      "Hangman with a token, ranked": run(playingWithToken("hangman")),
      "Tic-tac-toe by invitation, two tokens": run(playingByInvitation),
    },
    settings,
  );
  const baseline = results["Tic-tac-toe for two"].rate;
  printRates("Moves of each game", results, "÷ Tic-tac-toe", ({ rate }) => rate / baseline);
}
