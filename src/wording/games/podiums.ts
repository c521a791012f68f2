import type { GameTypes, Scene } from "../../domain/games/engine";
import { whoIs } from "../../domain/games/who";
import { type Block, COLOURS, label, moved } from "../pictures/card";
import { element } from "../pictures/svg";
import { clip, sizeToFit, widthOf } from "../pictures/typesetting";
import type { Say } from "../say";

// The seats in a word game's picture.

type AnyScene = Scene<GameTypes>;

const BANNER_NAME_EMS = 12;
const [HEIGHT, GAP] = [84, 10];
const [NARROWEST, WIDEST] = [120, 220];

/** Whoever sits there, with a name that is cut short if it is wider than `ems`. */
export function clipped(seat: number, scene: AnyScene, say: Say, ems = BANNER_NAME_EMS) {
  const { who, name } = whoIs(seat, scene);
  return { who, name: clip(typeof name === "string" ? name : say(name), ems) };
}

/** Whose turn it is, or how the game came out. */
export function bannerOf(scene: AnyScene, say: Say): string {
  const { turn, results } = scene;
  if (turn !== null) return say("picture.to-play", clipped(turn, scene, say));
  if (scene.isCalledOff) return say("picture.called-off");
  if (results.every((result) => result === null)) return say("picture.waiting");
  if (results.includes("won")) return say("game.wins", clipped(results.indexOf("won"), scene, say));
  const isDraw = results.includes("drawn") && !results.includes("lost");
  return say(isDraw ? "picture.draw" : "picture.game-over");
}

/** `ems` is the room for it. Only the name is ever cut short. */
export function headingOf(seat: number, scene: AnyScene, say: Say, ems = Infinity): string {
  const { turn, results } = scene;
  const idle = scene.seats[seat]?.isOpen ? "empty" : "waiting";
  const standing = results[seat] ?? (seat === turn ? "playing" : idle);
  const headingWith = (name: string) => say("picture.standing", { name, standing });
  return headingWith(clipped(seat, scene, say, ems - widthOf(headingWith(""))).name);
}

interface Podium {
  /** In place of the seat's name and standing. */
  readonly heading?: string;
  readonly score: string;
  readonly note: string;
}

/** A podium for each seat, in two rows if one would be too tight. */
export function podiums(
  scene: AnyScene,
  say: Say,
  room: number,
  podiumOf: (seat: number) => Podium,
): Block {
  const count = scene.seats.length;
  const rows = (room + GAP) / count < NARROWEST ? 2 : 1;
  const columns = Math.ceil(count / rows);
  const pitch = Math.min(WIDEST, (room + GAP) / columns);
  const width = pitch - GAP;
  const content = scene.seats.map((_, seat) => {
    const row = Math.floor(seat / columns);
    const left = (room + GAP - pitch * Math.min(columns, count - row * columns)) / 2;
    const { heading = headingOf(seat, scene, say, width / 13), score, note } = podiumOf(seat);
    const isLit = seat === scene.turn || scene.results[seat] === "won";
    const edge = { stroke: isLit ? COLOURS.ink : COLOURS.faint, "stroke-width": 2 };
    const fill = isLit ? COLOURS.gold : COLOURS.white;
    return moved(left + (seat % columns) * pitch, row * (HEIGHT + GAP), [
      element("rect", { width, height: HEIGHT, rx: 12, fill, ...edge }),
      label(heading, width / 2, 18, sizeToFit(heading, 13, width)),
      label(score, width / 2, 43, 21),
      label(note, width / 2, 67, sizeToFit(note, 12, width), { "font-weight": 400 }),
    ]);
  });
  return { height: rows * (HEIGHT + GAP) - GAP, content };
}
