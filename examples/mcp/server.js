// An MCP server over stdio for the Parlor at PARLOR_URL. It names no game: see docs/bots.md.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
import { describe } from "./describe.js";
import { call, urlOf } from "./parlor.js";

// Each of these becomes a part of a path, so it may hold no slash or dot.
const segment = (description) =>
  z
    .string()
    .regex(/^[\w-]+$/)
    .describe(description);
const fields = (description) => z.record(z.string(), z.unknown()).optional().describe(description);

const GAME = segment("A game's name, from describe_games.");
const ID = segment("The id that starting the game gave.");
const OPTIONS = fields("Options from describe_games. All may be left out.");

/** What an assistant needs for its next move. */
function brief(game) {
  const { id, status, version, message, state, turn, actions, events, joinCode } = game;
  const seats = game.seats.map(({ kind, name, result }) => ({ kind, name, result }));
  const hint = events.findLast(({ type }) => type === "hint");
  return {
    ...{ game: game.game, id, status, version, message, state, turn, actions, seats, joinCode },
    hint: hint && { action: hint.action, body: hint.body },
  };
}

const TOOLS = {
  describe_games: {
    description:
      "Lists the games and their rules. With `game`, gives that game's categories, options and actions.",
    input: { game: GAME.optional() },
    readOnly: true,
    async run({ game }) {
      const { games } = await call("GET", "/games");
      if (!game) return games.map(({ categories, ...summary }) => summary);
      const summary = games.find((one) => one.game === game);
      if (!summary) throw new Error(`The games are ${games.map((one) => one.game).join(", ")}.`);
      return { ...summary, ...describe(await call("GET", "/openapi.json"), game) };
    },
  },

  start_game: {
    description: "Starts a game for you to play.",
    input: { game: GAME, options: OPTIONS },
    run: async ({ game, options }) =>
      brief(await call("POST", `/games/${game}`, { body: options })),
  },

  set_game: {
    description:
      "Sets a game for your user, for example with an `answer` and a `clue` of your own. Give them " +
      "the `link`, or pass their moves to play. Don't tell them the answer.",
    input: { game: GAME, options: OPTIONS },
    async run({ game, options }) {
      // Whoever has its id can play a game that was made without a token.
      const made = await call("POST", `/games/${game}`, { body: options, anonymous: true });
      const { links } = await call("GET", "/");
      const link = links.play
        ? new URL(`${links.play}#/${game}/${made.id}`, urlOf("/")).href
        : urlOf(`/games/${game}/${made.id}?format=text`);
      return { ...brief(made), link };
    },
  },

  play: {
    description:
      "Takes one of a game's `actions`, and gives the game after any computer has replied. " +
      "A refused move costs nothing.",
    input: {
      game: GAME,
      id: ID,
      action: segment("One of the game's `actions`."),
      body: fields("The action's fields, from describe_games."),
    },
    run: async ({ game, id, action, body }) =>
      brief(await call("POST", `/games/${game}/${id}/${action}`, { body })),
  },

  read_game: {
    description: "Gives a game as it stands, or waits up to 25 seconds for someone else to move.",
    input: {
      game: GAME,
      id: ID,
      after: z.number().int().optional().describe("Wait for a version later than this."),
    },
    readOnly: true,
    async run({ game, id, after }) {
      const query = after === undefined ? "" : `?after=${after}`;
      return brief(await call("GET", `/games/${game}/${id}${query}`));
    },
  },
};

serveStdio(() => {
  const server = new McpServer({ name: "parlor", version: "1.0.0" });
  for (const [name, { description, input, readOnly = false, run }] of Object.entries(TOOLS)) {
    server.registerTool(
      name,
      { description, inputSchema: z.strictObject(input), annotations: { readOnlyHint: readOnly } },
      async (args) => ({ content: [{ type: "text", text: JSON.stringify(await run(args)) }] }),
    );
  }
  return server;
});
