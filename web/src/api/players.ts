import { currentPlayer, type Player, setPlayer } from "../browser/session";
import { api, dataOf, guestApi, once } from "./client";
import { ConnectionLost } from "./connection";
import { isRefusal, meaning } from "./refusals";

export const BAD_NAME = "A name needs from 1 to 40 letters.";
const WRONG_CODE = "That code doesn't work. Check each letter, or ask for a new one.";

export async function createPlayer(name: string): Promise<void> {
  const call = guestApi.POST("/players", { params: { header: once() }, body: { name } });
  setPlayer({ ...(await dataOf(call).catch(meaning({ 400: BAD_NAME }))), hasCode: false });
}

function update(id: string, change: Partial<Player>): void {
  const player = currentPlayer();
  if (player?.id === id) setPlayer({ ...player, ...change });
}

export const readMe = () => dataOf(api.GET("/me"));

/** A teacher, or another device, may have changed the name. */
export async function refreshPlayer(): Promise<void> {
  const { id, name, managedBy } = await readMe();
  update(id, { name, managedBy });
}

export async function rename(wanted: string): Promise<void> {
  const { id, name } = await dataOf(api.PATCH("/me", { body: { name: wanted } })).catch(
    meaning({ 400: BAD_NAME }),
  );
  update(id, { name });
}

export async function makeSignInCode({ id }: Player): Promise<string> {
  const call = api.POST("/me/sign-in-code", { params: { header: once() } });
  const { signInCode } = await dataOf(call);
  update(id, { hasCode: true });
  return signInCode;
}

export async function signOut(): Promise<void> {
  await dataOf(api.DELETE("/me/tokens/{id}", { params: { path: { id: "current" } } }))
    .catch(meaning({ "last-owner": "You run a class, so get a sign-in code before you sign out." }))
    .catch((error: unknown) => {
      // A shared computer forgets a player even offline, if they have a way back.
      if (error instanceof ConnectionLost && currentPlayer()?.hasCode) return;
      // A token that the server doesn't know is signed out already.
      if (!isRefusal(error, 401)) throw error;
    });
  setPlayer(null);
}

/** Whoever was signed in is signed out, but only once the code has proved right. */
export async function signIn(signInCode: string): Promise<void> {
  const call = guestApi.POST("/tokens", { params: { header: once() }, body: { signInCode } });
  const player = await dataOf(call).catch(meaning({ 400: WRONG_CODE, 401: WRONG_CODE }));
  if (currentPlayer()) await signOut();
  setPlayer({ ...player, hasCode: true });
}

/** Joins a class or a game. Without a player, `name` makes one. */
export async function joinByCode(joinCode: string, name?: string) {
  const call = api.POST("/join", { params: { header: once() }, body: { joinCode, name } });
  const joining = await dataOf(call).catch(
    meaning({
      400: BAD_NAME,
      401: "This game is for one class. Type the code from your card below, then join.",
      403: "You can't join this one with the name that you are signed in with.",
      404: "That code doesn't work. Check each letter. If it is for a game, the table may be full or have begun.",
    }),
  );
  const { player } = joining;
  // Only a class keeps its pupils' codes replaceable, so only there is the code shown.
  if (player) setPlayer({ ...player, hasCode: joining.kind === "group" });
  return joining;
}
