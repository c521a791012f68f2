import { isRefusal, type Refusal } from "../../domain/refusal";
import { followGame, type Following } from "../../services/games/follow";
import { awaitTurn } from "../../services/games/await-turn";
import { gameInWords } from "../../wording/games/narration";
import { readToken, TOKEN_NEEDED } from "../request/caller";
import { type Call, playerOf, type Reply, STREAMED } from "../handler";
import { addressOf } from "../limits/rate-limits";
import { STREAM_HEADERS, streamEvents } from "../response/event-stream";
import { gameReply } from "./game-replies";

const DEFAULT_WAIT_SECONDS = 25;

type LiveCall = Call<"getHangman"> | Call<"followHangman">;

/** Holds a place among the open streams, and what `begin` gives, until `use` ends or the client goes. */
export async function whileListening<Held extends { end(): void }, Result>(
  { site, request, caller }: Pick<LiveCall, "site" | "request" | "caller">,
  begin: () => Held | Promise<Held | Refusal>,
  use: (held: Held) => Promise<Result>,
): Promise<Result | Refusal> {
  const leave = site.streams.admit(addressOf(request), caller?.id, () => request.socket.destroy());
  if (isRefusal(leave)) return leave;
  let held: Held | undefined;
  try {
    const begun = await begin();
    if (isRefusal(begun)) return begun;
    held = begun;
    // A pipelined response never hears that its connection has closed, but its request does.
    if (request.destroyed) begun.end();
    request.on("close", () => begun.end());
    return await use(begun);
  } finally {
    held?.end();
    leave();
  }
}

function whileFollowing<Result>(
  game: string,
  call: LiveCall,
  after: number | undefined,
  use: (following: Following) => Promise<Result>,
): Promise<Result | Refusal> {
  const { site, caller, params, recheckAccess: checkCaller } = call;
  return whileListening(
    call,
    () => followGame(site.parlor, { game, id: params.id, caller, checkCaller }, after),
    use,
  );
}

export function longPoll(
  game: string,
  call: Call<"getHangman">,
  after: number,
): Promise<Reply | Refusal> {
  return whileFollowing(game, call, after, async (following) => {
    const { first } = following;
    if (first.game.version > after) return gameReply(call, first);
    const timer = setTimeout(
      () => following.end(),
      (call.query.wait ?? DEFAULT_WAIT_SECONDS) * 1000,
    );
    let latest = first;
    try {
      // More than one round only when `after` is ahead of the game.
      while (latest.game.version <= after) {
        const next = await following.next(latest.game.version);
        if (isRefusal(next)) return next;
        if (!next) break;
        latest = next;
      }
    } finally {
      clearTimeout(timer);
    }
    const events = latest.game.events.filter(({ version }) => version > after);
    return gameReply(call, { ...latest, game: { ...latest.game, events } });
  });
}

export function follow(game: string, call: Call<"followHangman">) {
  const lastEventId = call.request.get("Last-Event-ID");
  const after = lastEventId ? Number(lastEventId) : call.query.after;
  return whileFollowing(game, call, after, async (following): Promise<Reply | typeof STREAMED> => {
    if (call.request.method === "HEAD") return { status: 200, headers: STREAM_HEADERS };
    await streamEvents(
      call.response,
      following.first,
      async ({ game }) => {
        const next = await following.next(game.version);
        return isRefusal(next) ? null : next;
      },
      (shown) => `id: ${shown.game.version}\ndata: ${JSON.stringify(gameInWords(shown, call.say))}`,
    );
    return STREAMED;
  });
}

/** The caller's games in which they are on turn, as soon as there is one. */
export function pollTurns(call: Call<"listMyGames">, seconds: number) {
  const { site, request, recheckAccess, query } = call;
  const token = readToken(request.headers.authorization);
  if (typeof token !== "string") return Promise.resolve(TOKEN_NEEDED);
  const poll = { caller: playerOf(call), token, recheckAccess, seconds };
  return whileListening(
    call,
    () => awaitTurn(site.parlor, poll, query),
    ({ games }) => games,
  );
}
