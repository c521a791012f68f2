import { useLayoutEffect, useRef } from "preact/hooks";
import type { Group, Schemas } from "../../api/types";
import { currentPlayer } from "../../browser/session";
import { signal } from "@preact/signals";
import { unsavedWork } from "../../browser/unsaved";
import { Button } from "../../parts/button";
import { LocalOnly } from "../../parts/sharing";
import { SignInCard } from "../account/sign-in-card";
import { say } from "../../wording";

// By player. The server gives a code once, so it is held while the tab is open, and never stored.
const codes = signal<Record<string, string | null>>({});

const unprinted = { outlivesScreen: true };
codes.subscribe((held) =>
  Object.values(held).some(Boolean) ? unsavedWork.add(unprinted) : unsavedWork.delete(unprinted),
);

// They go when their teacher signs out.
addEventListener("storage", () => currentPlayer() ?? (codes.value = {}));

export function addCards(cards: Schemas["MemberCard"][]): void {
  const added = cards.map(({ playerId, signInCode }) => [playerId, signInCode] as const);
  codes.value = { ...codes.value, ...Object.fromEntries(added) };
}

export function Cards({ group, members }: { group: Group; members: Schemas["Member"][] }) {
  const known = codes.value;
  const first = useRef(known);
  const heading = useRef<HTMLHeadingElement>(null);
  const cards = members.flatMap(({ playerId, name }) => {
    const code = known[playerId];
    return code ? [{ name, code }] : [];
  });
  useLayoutEffect(() => {
    if (known !== first.current) heading.current?.focus();
  }, [known, cards.length > 0]);
  if (cards.length === 0) return null;
  return (
    <section class="paper printed">
      <h2 ref={heading} tabIndex={-1}>
        {say("classes.sign-in-cards")}
      </h2>
      <p>{say("classes.print-these-now-they")}</p>
      <LocalOnly />
      <div class="row">
        <Button class="button primary" onPress={() => print()}>
          {say("classes.print-the-cards")}
        </Button>
        <Button onPress={() => confirm(say("classes.have-you-printed-or")) && (codes.value = {})}>
          {say("classes.put-them-away")}
        </Button>
      </div>
      <div class="cards">
        {cards.map((card) => (
          <SignInCard {...card} group={group.name} />
        ))}
      </div>
    </section>
  );
}
