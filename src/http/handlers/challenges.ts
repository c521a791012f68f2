import { titleOf } from "../../domain/games/registry";
import { message } from "../../domain/message";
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
import { isolated } from "../../wording/direction";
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
import { fieldLines, paragraphs, type Table, tableText, timeCell } from "../response/layout";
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

const CHALLENGES: Table<PublicChallenge> = {
  name: "challenges",
  whenEmpty: message("empty.challenges"),
  columns: [
    [message("column.name"), ({ name }) => name],
    [message("column.game"), ({ game }) => titleOf(game)],
    [message("column.status"), ({ status }) => message("cell.status", { status })],
    [message("column.closes"), ({ closesAt }) => timeCell(closesAt)],
    [
      message("column.played"),
      ({ progress: { played }, puzzleCount }) =>
        puzzleCount === null ? String(played) : message("cell.played-of", { played, puzzleCount }),
    ],
    [message("column.id"), ({ id }) => id],
  ],
};

const challengeText = (say: Say) => (challenge: PublicChallenge & Partial<Skipped<string>>) => {
  const { played, won, points, currentStreak } = challenge.progress;
  const { skipped = [], skippedCount = 0 } = challenge;
  const reasons = skipped.map(({ answer, reason }) =>
    message("challenge.skipped-answer", { answer: isolated(answer), reason: isolated(reason) }),
  );
  const facts = fieldLines(say, {
    "field.challenge": challenge.name,
    "field.id": challenge.id,
    "field.game": say(titleOf(challenge.game)),
    "field.status": say("cell.status", { status: challenge.status }),
    "field.opens": challenge.opensAt,
    "field.closes": challenge.closesAt,
    "field.puzzles": challenge.puzzleCount,
    "field.current-puzzle": challenge.currentPuzzle,
  });
  return paragraphs([
    ...facts,
    ...(skipped.length > 0 ? [say("challenge.skipped", { skippedCount, reasons })] : []),
    ...fieldLines(say, {
      "field.you": say("challenge.progress", { played, won, points, currentStreak }),
    }),
  ]);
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
      tableText(say, CHALLENGES, page),
    ),
  ),

  listMyChallenges: async (call) =>
    ok(await listChallengesOf(call.site.parlor, playerOf(call), call.query), (page) =>
      tableText(call.say, CHALLENGES, page),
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
      () => followChallenge(call.site.parlor, call.caller, call.params.id),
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
