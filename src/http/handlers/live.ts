import { isRefusal, type Refusal } from "../../domain/refusal";
import { followGame, type Following } from "../../services/live/follow";
import { STREAM_HEADERS, streamGame } from "../response/event-stream";
import { type Call, type Reply, STREAMED } from "../handler";
import { addressOf } from "../limits/rate-limits";
import { gameReply } from "./game-replies";

const DEFAULT_WAIT_SECONDS = 25;

type LiveCall = Call<"getHangman"> | Call<"followHangman">;

/** Holds a place among the open streams, and a watch on the game, until `use` ends or the client goes. */
async function whileFollowing<Result>(
  game: string,
  { site, request, caller, params: { id } }: LiveCall,
  after: number | undefined,
  use: (following: Following) => Promise<Result>,
): Promise<Result | Refusal> {
  const leave = site.streams.admit(addressOf(request));
  if (isRefusal(leave)) return leave;
  try {
    const following = await followGame(site.parlor, { game, id, caller }, after);
    if (isRefusal(following)) return following;
    // A pipelined response never hears that its connection has closed, but its request does.
    if (request.destroyed) following.end();
    request.on("close", () => following.end());
    return await use(following).finally(() => following.end());
  } finally {
    leave();
  }
}

export function longPoll(
  game: string,
  call: Call<"getHangman">,
  after: number,
): Promise<Reply | Refusal> {
  return whileFollowing(game, call, after, async (following) => {
    const { first } = following;
    if (first.game.version > after) return gameReply(call.site, first);
    const timer = setTimeout(
      () => following.end(),
      (call.query.wait ?? DEFAULT_WAIT_SECONDS) * 1000,
    );
    let latest = first;
    try {
      // More than one round only when `after` is ahead of the game.
      while (latest.game.version <= after) {
        const next = await following.next(latest.game.version);
        if (!next) break;
        latest = next;
      }
    } finally {
      clearTimeout(timer);
    }
    const events = latest.game.events.filter(({ version }) => version > after);
    return gameReply(call.site, { ...latest, game: { ...latest.game, events } });
  });
}

export function follow(game: string, call: Call<"followHangman">) {
  const lastEventId = call.request.get("Last-Event-ID");
  const after = lastEventId ? Number(lastEventId) : call.query.after;
  return whileFollowing(game, call, after, async (following): Promise<Reply | typeof STREAMED> => {
    if (call.request.method === "HEAD") return { status: 200, headers: STREAM_HEADERS };
    await streamGame(call.response, following);
    return STREAMED;
  });
}
