import type { Shown } from "../../domain/match/public-game";
import { isRefusal, type Refusal } from "../../domain/refusal";
import { gameText } from "../response/console-text";
import { type Reply, type Site, urlOf } from "../handler";

export function gameReply(
  site: Site,
  outcome: (Shown & { isNew?: boolean }) | Refusal,
): Reply | Refusal {
  if (isRefusal(outcome)) return outcome;
  const { game, isNew } = outcome;
  const url = urlOf(site, `/games/${game.game}/${game.id}`);
  const ETag = `"${game.version}"`;
  return {
    status: isNew ? 201 : 200,
    headers: isNew ? { ETag, Location: url } : { ETag },
    json: game,
    text: () => gameText(outcome, url),
  };
}
