import { once } from "node:events";
import { request } from "node:http";
import { spawnServer } from "../support/command-line";
import { newDatabase } from "../support/database";
import { clientOf, startParlor } from "../support/parlor";
import { listen } from "../support/streams";
import { until } from "../support/waiting";
import { guessedIn } from "./support/games";

test("SIGTERM finishes a move in flight, ends the streams and exits with 0", async () => {
  const database = await newDatabase();
  const server = await spawnServer({ DATABASE_URL: database });
  const api = clientOf(server.url);
  const game = await api.start("hangman", { answer: "MELLOW" });
  await listen(api, game);

  // "100 Continue" shows that the server has begun the request, whose body is held back.
  const move = request(`${api.url}${game.path}/guess`, {
    method: "POST",
    headers: { Expect: "100-continue" },
  });
  await once(move, "continue");
  const exited = server.stop("SIGTERM");
  await until(() =>
    api.get("/health").then(
      () => false,
      () => true,
    ),
  );
  const [response] = await once(move.end('{"letter": "e"}'), "response");

  expect(response.resume().statusCode).toBe(200);
  expect(await exited).toBe(0);
  expect(await guessedIn(await startParlor({ database }), game)).toBe("E");
});
