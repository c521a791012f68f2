import { titleOf } from "../../domain/games/registry";
import { isRefusal } from "../../domain/refusal";
import { createChallenge, type Skipped } from "../../services/features/challenges/create";
import {
  deleteChallenge,
  editChallenge,
  openNextPuzzle,
} from "../../services/features/challenges/manage";
import { playChallenge } from "../../services/features/challenges/play";
import { followChallenge } from "../../services/features/challenges/pulse";
import {
  listChallenges,
  listChallengesOf,
  type PublicChallenge,
  showChallenge,
} from "../../services/features/challenges/show";
import type { Say } from "../../wording/say";
import {
  created,
  type Handler,
  noContent,
  ok,
  playerOf,
  type Reply,
  STREAMED,
  urlOf,
} from "../handler";
import { keyedOf } from "../request/keyed";
import { STREAM_HEADERS, streamEvents } from "../response/event-stream";
import { fieldsText, type Table, tableText } from "../response/layout";
import { gameReply } from "./game-replies";
import { forEntrants, forMembers, forOwners, forChallengeOwners } from "./access";
import { whileListening } from "./live";

type Id =
  | "createChallenge"
  | "listChallenges"
  | "listMyChallenges"
  | "getChallenge"
  | "updateChallenge"
  | "deleteChallenge"
  | "playChallenge"
  | "openNextPuzzle"
  | "followChallenge";

const challengesTable = (say: Say): Table<PublicChallenge> => ({
  name: "challenges",
  whenEmpty: "There is no such challenge.",
  columns: [
    ["Name", ({ name }) => name],
    ["Game", ({ game }) => say(titleOf(game))],
    ["Status", ({ status }) => status],
    ["Closes", ({ closesAt }) => closesAt ?? ""],
    [
      "Played",
      ({ progress, puzzleCount }) => [progress.played, puzzleCount ?? []].flat().join(" of "),
    ],
    ["Id", ({ id }) => id],
  ],
});

const challengeText = (say: Say) => (challenge: PublicChallenge & Partial<Skipped<string>>) => {
  const { played, won, points, currentStreak } = challenge.progress;
  const { skipped = [], skippedCount = 0 } = challenge;
  const named = skipped.map(({ answer, reason }) => `${answer} (${reason})`).join(", ");
  return fieldsText({
    Challenge: challenge.name,
    Id: challenge.id,
    Game: say(titleOf(challenge.game)),
    Status: challenge.status,
    Opens: challenge.opensAt,
    Closes: challenge.closesAt,
    Puzzles: challenge.puzzleCount,
    "Current puzzle": challenge.currentPuzzle,
    [`Skipped ${skippedCount}`]: named,
    You: say("challenge.progress", { played, won, points, currentStreak }),
  });
};

// A challenge's options and its games are of whichever game it is, so no one schema types them.
export const challengeHandlers: { readonly [Each in Id]: Handler<Each, unknown> } = {
  createChallenge: forOwners(async (call, owner) => {
    const { site, say, body } = call;
    const challenge = await createChallenge(
      site.parlor,
      playerOf(call),
      owner,
      body,
      keyedOf(call),
    );
    if (isRefusal(challenge)) return challenge;
    const skipped = challenge.skipped.map(({ answer, reason }) => ({
      answer,
      reason: say(reason),
    }));
    return created({ ...challenge, skipped }, challengeText(say), ({ id }) =>
      urlOf(site, `/challenges/${id}`),
    );
  }),

  listChallenges: forMembers(async ({ site, say, query }, membership) =>
    ok(await listChallenges(site.parlor, [membership], query), (page) =>
      tableText(challengesTable(say), page),
    ),
  ),

  listMyChallenges: async (call) =>
    ok(await listChallengesOf(call.site.parlor, playerOf(call), call.query), (page) =>
      tableText(challengesTable(call.say), page),
    ),

  getChallenge: forEntrants(async ({ site, say }, access) =>
    ok(await showChallenge(site.parlor, access, access.challenge), challengeText(say)),
  ),

  updateChallenge: forChallengeOwners(async ({ site, say, body }, owned) =>
    ok(await editChallenge(site.parlor, owned, body), challengeText(say)),
  ),

  deleteChallenge: forChallengeOwners(async ({ site }, owned) =>
    noContent(await deleteChallenge(site.parlor, owned)),
  ),

  playChallenge: forEntrants(async (call, access) => {
    const { site, body } = call;
    return gameReply(
      call,
      await playChallenge(site.parlor, playerOf(call), access, body.puzzle, keyedOf(call)),
    );
  }),

  openNextPuzzle: forChallengeOwners(async (call, owned) =>
    ok(await openNextPuzzle(call.site.parlor, owned, keyedOf(call)), challengeText(call.say)),
  ),

  followChallenge: (call) =>
    whileListening(
      call,
      () => followChallenge(call.site.parlor, call.params.id),
      async (pulses): Promise<Reply | typeof STREAMED> => {
        if (call.request.method === "HEAD") return { status: 200, headers: STREAM_HEADERS };
        await streamEvents(
          call.response,
          pulses.first,
          (sent) => pulses.next(sent),
          (pulse) => `data: ${pulse}`,
        );
        return STREAMED;
      },
    ),
};
