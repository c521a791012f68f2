import type { WheelOfFortune, Schemas } from "../../api/types";
import type { GameParts } from "../parts";
import { roundOf } from "../rounds";
import { WheelBoard } from "./board";
import { WheelOptions } from "./options";
import { bonusIn } from "./bonus";
import { wheelFrames } from "./frames";
import { faultInPrizes, Prizes } from "./prizes";
import { Wheel } from "./wheel";
import { dollars, say } from "../../wording";

const WEDGES: Schemas["Wedge"][] = [
  900,
  500,
  700,
  "bankrupt",
  600,
  800,
  550,
  650,
  300,
  "lose-a-turn",
  400,
  750,
];

export const wheel: GameParts<WheelOfFortune> = {
  pitch: "lobby.spin-call-a-letter",
  Options: WheelOptions,
  Board: WheelBoard,
  Emblem: () => <Wheel wedges={WEDGES} />,
  framesBetween: wheelFrames,
  party: { usual: { minimumPrize: 1000 }, Rules: Prizes, faultIn: faultInPrizes },
  occasionOf: bonusIn,
  factOf: (game) => (game.state.bonus ? say("wheel.bonus-round") : roundOf(game)),
  holdingOf(game, seat) {
    const [winnings = 0, banked = 0] = [game.state.winnings[seat], game.state.banked[seat]];
    if (game.status === "finished") return <b>{dollars(banked)}</b>;
    return (
      <>
        <b>{dollars(winnings)}</b>
        {banked > 0 && <small>{say("table.banked-banked", { banked: dollars(banked) })}</small>}
      </>
    );
  },
};
