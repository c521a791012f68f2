import { message } from "../../../domain/message";
import { isRefusal, type Refusal, refuse } from "../../../domain/refusal";
import { lockGroup } from "../../../storage/groups/groups";
import { locksNoGroupOut } from "../../../storage/groups/members";
import {
  findPlayerByCode,
  lockPlayer,
  setSignInCode,
  stillHasCode,
} from "../../../storage/players/players";
import {
  deleteToken,
  keepNewestTokens,
  readTokens,
  type Token,
} from "../../../storage/players/tokens";
import {
  type IndependentPlayer,
  membershipsOf,
  type TokenHolder,
  UNKNOWN_TOKEN,
} from "../../core/access";
import type { Parlor, Player } from "../../core/parlor";
import { hashSignInCode, newSignInCode } from "../../core/codes";
import { isId } from "../../core/ids";
import { type Page, type PageRequest, readNewestFirst } from "../../core/paging";
import type { Keyed } from "../../core/receipts";
import { change, write } from "../../core/write";
import { mintToken, type SignedIn } from "./players";

export const MAX_TOKENS = 50;

const WRONG_CODE = refuse("unauthorized", message("sign-in.unknown-code"));
const NO_SUCH_TOKEN = refuse("not-found", message("sign-in.token-not-found"));
const ONLY_WAY_IN = refuse("last-owner", message("sign-in.last-way-in"));

export async function replaceOwnCode(
  parlor: Parlor,
  caller: IndependentPlayer,
  keyed: Keyed | null,
): Promise<{ signInCode: string } | Refusal> {
  const made = await write(parlor, keyed, () => {
    const signInCode = newSignInCode();
    return {
      statements: [lockPlayer(caller.id), setSignInCode(caller.id, hashSignInCode(signInCode))],
      outcome: { secrets: { signInCode } },
      refusals: { player: UNKNOWN_TOKEN },
    };
  });
  return isRefusal(made) ? made : made.secrets;
}

export async function findCodeHolder({ db }: Parlor, code: string): Promise<Player | Refusal> {
  return (await findPlayerByCode(db, hashSignInCode(code))) ?? WRONG_CODE;
}

/** One more token for the holder of a code. */
export async function signIn(
  parlor: Parlor,
  { id, name }: Player,
  code: string,
  keyed: Keyed | null,
): Promise<SignedIn | Refusal> {
  const made = await write(parlor, keyed, () => {
    const { token, statement } = mintToken(parlor, id);
    return {
      statements: [
        lockPlayer(id),
        stillHasCode(id, hashSignInCode(code)),
        keepNewestTokens(id, MAX_TOKENS - 1),
        statement,
      ],
      outcome: { secrets: { token } },
      refusals: { player: WRONG_CODE, credential: WRONG_CODE },
    };
  });
  return isRefusal(made) ? made : { id, name, token: made.secrets.token };
}

export function listTokens(
  { db }: Parlor,
  caller: TokenHolder,
  request: PageRequest,
): Promise<Page<Token> | Refusal> {
  return readNewestFirst(request, (before, count) => readTokens(db, caller.id, before, count));
}

export async function signOut(
  parlor: Parlor,
  caller: TokenHolder,
  id: string,
): Promise<Refusal | null> {
  const tokenId = id === "current" ? caller.tokenId : id;
  return (
    (isId(tokenId) ? null : NO_SUCH_TOKEN) ??
    change(parlor, async () => {
      // Two owners who sign out at once take turns, so that the second finds the first gone.
      const mayOwn = caller.managedBy === null ? await membershipsOf(parlor, caller.id) : [];
      return {
        statements: [
          ...mayOwn.map(({ group }) => lockGroup(group.id)),
          lockPlayer(caller.id),
          deleteToken(caller.id, tokenId),
          locksNoGroupOut(caller.id),
        ],
        refusals: {
          player: UNKNOWN_TOKEN,
          credential: NO_SUCH_TOKEN,
          "another-owner": ONLY_WAY_IN,
        },
      };
    })
  );
}
