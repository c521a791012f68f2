import { currentPlayer, type Player, setPlayer } from "../browser/session";
import { say, waitOf } from "../wording";
import { allPages, api, dataOf, guestApi, once } from "./client";
import { ConnectionLost } from "./connection";
import { isRefusal, meaning } from "./refusals";

/** They stay signed in, since they have no code to come back with. */
export async function createPlayer(name: string): Promise<void> {
  const call = guestApi.POST("/players", { params: { header: once() }, body: { name } });
  setPlayer({
    ...(await dataOf(call).catch(meaning({ 400: say("refusal.bad-name") }))),
    hasCode: false,
    stays: true,
  });
}

function update(id: string, change: Partial<Player>): void {
  const player = currentPlayer();
  if (player?.id === id) setPlayer({ ...player, ...change });
}

export const setStays = ({ id }: Player, stays: boolean) => update(id, { stays });

export const readMe = () => dataOf(api.GET("/me"));

/** A teacher, or another device, may have changed the name. */
export async function refreshPlayer(): Promise<void> {
  const { id, name, managedBy } = await readMe();
  update(id, { name, managedBy });
}

export async function rename(wanted: string): Promise<void> {
  const { id, name } = await dataOf(api.PATCH("/me", { body: { name: wanted } })).catch(
    meaning({ 400: say("refusal.bad-name") }),
  );
  update(id, { name });
}

/** Any code that they had stops working. */
export async function makeSignInCode({ id }: Player): Promise<void> {
  const call = api.POST("/me/sign-in-code", { params: { header: once() } });
  update(id, { hasCode: false, unkeptCode: (await dataOf(call)).signInCode });
}

export const noteCodeKept = ({ id }: Player) =>
  update(id, { hasCode: true, unkeptCode: undefined });

export async function signOutOtherDevices(): Promise<void> {
  const tokens = await allPages((query) => dataOf(api.GET("/me/tokens", { params: { query } })));
  for (const { id } of tokens.filter(({ current }) => !current)) {
    await dataOf(api.DELETE("/me/tokens/{id}", { params: { path: { id } } })).catch(
      (error: unknown) => {
        if (!isRefusal(error, 404)) throw error;
      },
    );
  }
}

export async function signOut(): Promise<void> {
  await dataOf(api.DELETE("/me/tokens/{id}", { params: { path: { id: "current" } } }))
    .catch(meaning({ "last-owner": say("refusal.you-run-a-class") }))
    .catch((error: unknown) => {
      // A shared computer forgets a player even offline, if they have a way back.
      if (error instanceof ConnectionLost && currentPlayer()?.hasCode) return;
      // A token that the server doesn't know is signed out already.
      if (!isRefusal(error, 401)) throw error;
    });
  setPlayer(null);
}

function explainSignIn(error: unknown): never {
  const wait = waitOf(isRefusal(error, 429) ? error.retryAfterMs : 0);
  return meaning({
    400: say("refusal.that-code-doesnt-work"),
    401: say("refusal.that-code-doesnt-work"),
    429: say("refusal.there-have-been-too", wait),
  })(error);
}

/** Whoever was signed in is signed out, but only once the code has proved right. */
export async function signIn(signInCode: string, stays: boolean): Promise<void> {
  const call = guestApi.POST("/tokens", { params: { header: once() }, body: { signInCode } });
  const player = await dataOf(call).catch(explainSignIn);
  if (currentPlayer()) await signOut();
  setPlayer({ ...player, hasCode: true, stays });
}

/** Joins a class or a game. Without a player, `newcomer` makes one. */
export async function joinByCode(joinCode: string, newcomer?: { name: string; stays: boolean }) {
  const name = newcomer?.name;
  const call = api.POST("/join", { params: { header: once() }, body: { joinCode, name } });
  const joining = await dataOf(call).catch(
    meaning({
      400: say("refusal.bad-name"),
      401: say("refusal.this-game-is-for"),
      403: say("refusal.you-cant-join-this"),
      404: say("refusal.that-code-doesnt-work-check"),
    }),
  );
  if (joining.player && newcomer) {
    const { signInCode, ...player } = joining.player;
    // Only a class keeps its pupils' codes replaceable, so only there is the code shown.
    const card = joining.kind === "group" && { unkeptCode: signInCode, managedBy: joining.id };
    setPlayer({ ...player, ...card, hasCode: false, stays: newcomer.stays });
  }
  return joining;
}
