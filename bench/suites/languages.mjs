import { compare } from "../compare.mjs";
import { playing } from "../load/clients.mjs";
import { printRates } from "../report.mjs";
import { parlor } from "../servers.mjs";

/** The words are English in both rows, so that only the reader's language differs. */
export default async function languages(settings) {
  const readIn = (languages) => ({
    servers: [parlor()],
    client: playing("hangman", undefined, () => `Accept-Language: ${languages}\r\n`),
  });
  const results = await compare(
    { English: readIn("en-GB,en;q=0.9"), Spanish: readIn("es-ES,es;q=0.9") },
    settings,
  );
  const baseline = results.English.rate;
  printRates("Moves of Hangman", results, "÷ English", ({ rate }) => rate / baseline);
}
