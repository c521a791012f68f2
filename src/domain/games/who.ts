import { withoutBidi } from "../letters/letters";
import { type Message, message } from "../message";
import type { Engine, GameTypes, Scene } from "./engine";

/** The parameters of a sentence about whoever sits in a seat. The sentence selects on `who`. */
export interface Who {
  readonly who: "you" | "computer" | "seat" | "other";
  /** What to call them in a heading, or at the start of a sentence. */
  readonly name: Message | string;
  readonly seat: number;
}

type MarkOf = Engine["markOf"];

/** A seat's own label, whoever sits in it. */
export function seatLabel(seat: number, markOf?: MarkOf): Message | string {
  return markOf?.(seat) ?? message("seat.number", { seat });
}

/** A player is "you" when alone, or when nameless among computers. */
export function whoIs(seat: number, { seats }: Scene<GameTypes>, markOf?: MarkOf): Who {
  const label = seatLabel(seat, markOf);
  const you: Who = { who: "you", name: message("seat.you"), seat };
  const byLabel: Who = { who: markOf ? "other" : "seat", name: label, seat };
  if (seats[seat]?.isOpen) return byLabel;
  if (seats.length === 1) return you;

  const names = seats.map(({ name }) => withoutBidi(name ?? ""));
  const name = names[seat];
  if (name) {
    const isShared = names.indexOf(name) !== names.lastIndexOf(name);
    return {
      who: "other",
      name: isShared ? message("seat.labelled", { name, label }) : name,
      seat,
    };
  }
  if (markOf) return byLabel;

  const computers = seats.flatMap(({ isComputer }, at) => (isComputer ? [at] : []));
  if (!computers.includes(seat)) return computers.length === seats.length - 1 ? you : byLabel;
  if (computers.length === 1) return { who: "computer", name: message("seat.computer"), seat };
  const number = computers.indexOf(seat) + 1;
  return { who: "other", name: message("seat.numbered-computer", { number }), seat };
}
