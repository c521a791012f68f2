import { useLayoutEffect, useRef } from "preact/hooks";
import type { Group, Schemas } from "../../api/types";
import { currentPlayer } from "../../browser/session";
import { signal } from "@preact/signals";
import { unsavedWork } from "../../browser/unsaved";
import { Button } from "../../parts/button";
import { LocalOnly } from "../../parts/sharing";
import { SignInCard } from "../account/sign-in-card";
import { say } from "../../wording";

interface HeldCard {
  playerId: string;
  groupId: string;
  code: string;
  teacherId?: string;
}

// The server gives a code once, so it is held while the tab is open, and never stored.
const held = signal<HeldCard[]>([]);

const unprinted = { outlivesScreen: true };
held.subscribe((cards) =>
  cards.length > 0 ? unsavedWork.add(unprinted) : unsavedWork.delete(unprinted),
);

export const holdsCards = () => held.value.length > 0;

export function putCardsAway(isDone: (card: HeldCard) => boolean): void {
  if (held.value.some(isDone)) held.value = held.value.filter((card) => !isDone(card));
}

// They go when their teacher signs out.
addEventListener("storage", () => putCardsAway((card) => card.teacherId !== currentPlayer()?.id));

export function addCards(groupId: string, cards: Schemas["MemberCard"][]): void {
  putCardsAway((old) => cards.some(({ playerId }) => playerId === old.playerId));
  const teacherId = currentPlayer()?.id;
  const added = cards.flatMap(({ playerId, signInCode: code }) =>
    code ? [{ playerId, groupId, code, teacherId }] : [],
  );
  held.value = [...held.value, ...added];
}

export function Cards({ group, members }: { group: Group; members: Schemas["Member"][] }) {
  const known = held.value;
  const first = useRef(known);
  const heading = useRef<HTMLHeadingElement>(null);
  const cards = members.flatMap(({ playerId, name }) => {
    const code = known.find((card) => card.playerId === playerId)?.code;
    return code ? [{ name, code }] : [];
  });
  useLayoutEffect(() => {
    if (known.some((card) => !first.current.includes(card))) heading.current?.focus();
  }, [known, cards.length > 0]);
  if (cards.length === 0) return null;
  const putAway = () =>
    confirm(say("classes.have-you-printed-or")) &&
    putCardsAway((card) => members.some(({ playerId }) => playerId === card.playerId));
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
        <Button onPress={putAway}>{say("classes.put-them-away")}</Button>
      </div>
      <div class="cards">
        {cards.map((card) => (
          <SignInCard {...card} group={group.name} />
        ))}
      </div>
    </section>
  );
}
