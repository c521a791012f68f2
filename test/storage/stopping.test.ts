import { once } from "node:events";
import { request } from "node:http";
import { spawnServer } from "../../scripts/faults/server-process";
import { atTheEnd, newDatabase } from "../support/database";
import { clientOf, startParlor } from "../support/parlor";
import { eventually } from "../support/waiting";
import { follow, guessedIn } from "./support/games";

test("SIGTERM finishes a move in flight, ends the streams and exits with 0", async () => {
  const database = await newDatabase();
  const server = await spawnServer(database);
  atTheEnd(() => server.stop("SIGKILL"));
  const api = clientOf(server.url);
  const game = await api.start("hangman", { answer: "MELLOW" });
  await follow(api, game);

  // "100 Continue" shows that the server has begun the request, whose body is held back.
  const move = request(`${api.url}${game.path}/guess`, {
    method: "POST",
    headers: { Expect: "100-continue" },
  });
  await once(move, "continue");
  const exited = server.stop("SIGTERM");
  await eventually(() => expect(api.get("/health")).rejects.toThrow());
  const [response] = await once(move.end('{"letter": "e"}'), "response");

  expect(response.resume().statusCode).toBe(200);
  expect(await exited).toBe(0);
  expect(await guessedIn(await startParlor({ database }), game)).toBe("E");
});
