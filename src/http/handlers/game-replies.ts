import type { PublicGame, Shown } from "../../domain/match/public-game";
import { message, type Text } from "../../domain/message";
import { isRefusal, type Refusal } from "../../domain/refusal";
import { mapPage, type Page } from "../../services/core/paging";
import { isolated } from "../../wording/direction";
import { gameInWords } from "../../wording/games/narration";
import { gameText } from "../../wording/games/text";
import type { Say } from "../../wording/say";
import { ok, type Reply, type Site, urlOf } from "../handler";
import { paragraphs, type Table, tableText } from "../response/layout";

const GAMES: Table<Pick<PublicGame, "id" | "game" | "status" | "seats">> = {
  name: "games",
  whenEmpty: message("empty.games"),
  columns: [
    [message("column.id"), ({ id }) => id],
    [message("column.game"), ({ game }) => game],
    [message("column.status"), ({ status }) => message("cell.status", { status })],
    [
      message("column.players"),
      ({ seats }) => message("cell.list", { items: seats.map(seatCell) }),
    ],
  ],
};

function seatCell({ name, kind, result }: PublicGame["seats"][number]): Text {
  const who = name === null ? message("text.nameless", { kind }) : isolated(name);
  return result ? message("cell.seat-result", { name: who, result }) : who;
}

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
  return ok(
    mapPage(page, (shown) => gameInWords(shown, say)),
    (games) => tableText(say, GAMES, games),
  );
}
