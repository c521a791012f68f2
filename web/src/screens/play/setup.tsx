import { readCatalogue } from "../../api/games";
import type { GameName } from "../../api/types";
import { Emblem } from "../../games/emblem";
import { GAMES } from "../../games/registry";
import { useLoad } from "../../hooks/use-load";
import { Trouble } from "../../parts/alert";
import { Heading } from "../../parts/heading";
import { titleOf } from "../../routes";
import { say } from "../../wording";

export function Setup({ name }: { name: GameName }) {
  const catalogue = useLoad(() => readCatalogue());
  const summary = catalogue.data?.find(({ game }) => game === name);
  const { Options } = GAMES[name];
  return (
    <section class="paper setup">
      <div>
        <Emblem name={name} />
        <Heading>{titleOf(name)}</Heading>
        <p>{summary?.rules}</p>
        <p class="aside">{say("play.a-game-earns-points")}</p>
      </div>
      <div>{summary ? <Options /> : <Trouble of={catalogue} />}</div>
    </section>
  );
}
