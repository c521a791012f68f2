import type { Shown } from "../../domain/match/public-game";
import { isRefusal, type Refusal } from "../../domain/refusal";
import { mapPage, type Page } from "../../services/core/paging";
import { gameInWords } from "../../wording/games/narration";
import { gameText } from "../../wording/games/text";
import type { Say } from "../../wording/say";
import { ok, type Reply, type Site, urlOf } from "../handler";
import { paragraphs } from "../response/layout";

export function gameReply(
  { site, say }: { readonly site: Site; readonly say: Say },
  outcome: (Shown & { isNew?: boolean }) | Refusal,
): Reply | Refusal {
  if (isRefusal(outcome)) return outcome;
  const { game, isNew } = outcome;
  const url = urlOf(site, `/games/${game.game}/${game.id}`);
  const ETag = `"${game.version}"`;
  return {
    status: isNew ? 201 : 200,
    headers: isNew ? { ETag, Location: url } : { ETag },
    json: gameInWords(outcome, say),
    text: () => paragraphs(...gameText(outcome, url, say)),
  };
}

export function gamesReply(say: Say, page: Page<Shown> | Refusal): Reply | Refusal {
  return ok(mapPage(page, (shown) => gameInWords(shown, say)));
}
