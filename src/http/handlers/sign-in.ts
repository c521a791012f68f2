import { message } from "../../domain/message";
import { isRefusal } from "../../domain/refusal";
import {
  findCodeHolder,
  listTokens,
  replaceOwnCode,
  signIn,
  signOut,
} from "../../services/features/players/sign-in";
import { mapPage } from "../../services/core/paging";
import type { Say } from "../../wording/say";
import { created, type Handlers, noContent, ok } from "../handler";
import { keyedOf } from "../request/keyed";
import { fieldsText, type Table, tableText, timeCell } from "../response/layout";
import { forIndependent, forTokenHolders } from "./access";

const TOKENS: Table<{ id: string; createdAt: string; current: boolean }> = {
  name: "tokens",
  whenEmpty: message("empty.tokens"),
  columns: [
    [message("column.id"), ({ id }) => id],
    [message("column.signed-in"), ({ createdAt }) => timeCell(createdAt)],
    [message("column.this-one"), ({ current }) => (current ? message("cell.yes") : "")],
  ],
};

export const signInCodeText =
  (say: Say) =>
  ({ signInCode }: { signInCode: string }) =>
    fieldsText(say, { "field.sign-in-code": signInCode });

export const signInHandlers: Handlers<
  "createSignInCode" | "signIn" | "listMyTokens" | "deleteMyToken"
> = {
  createSignInCode: forIndependent("makeSignInCode")(async (call, player) =>
    created(
      await replaceOwnCode(call.site.parlor, player, keyedOf(call)),
      signInCodeText(call.say),
    ),
  ),

  async signIn(call) {
    const { site, body } = call;
    const found = await findCodeHolder(site.parlor, body.signInCode);
    const holder = site.allowances.wrongCodes.signIn(body.signInCode, found);
    if (isRefusal(holder)) return holder;
    return created(
      await signIn(site.parlor, holder, body.signInCode, keyedOf(call)),
      ({ id, name, token }) =>
        fieldsText(call.say, { "field.signed-in-as": name, "field.id": id, "field.token": token }),
    );
  },

  listMyTokens: forTokenHolders(async (call, caller) => {
    const page = mapPage(
      await listTokens(call.site.parlor, caller, call.query),
      ({ id, createdAt }) => ({
        id,
        createdAt: new Date(createdAt).toISOString(),
        current: id === caller.tokenId,
      }),
    );
    return ok(page, (tokens) => tableText(call.say, TOKENS, tokens));
  }),

  deleteMyToken: forTokenHolders(async ({ site, params }, caller) =>
    noContent(await signOut(site.parlor, caller, params.id)),
  ),
};
