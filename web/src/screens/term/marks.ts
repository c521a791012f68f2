import type { Marks } from "../../api/term";
import type { Schemas } from "../../api/types";
import { locale, say } from "../../wording";

type Row = Schemas["GradebookRow"];
export type Mark = Pick<Schemas["ChallengeMark"], "percent" | "pending">;

const BEHIND_UNDER = 50;

export const isLow = ({ percent, pending }: Mark) => !pending && percent < BEHIND_UNDER;

export const percentOf = (percent: number) =>
  (percent / 100).toLocaleString(locale, { style: "percent" });

export const markInWords = ({ percent, pending }: Mark) =>
  pending ? `(${percentOf(percent)})` : percentOf(percent);

/** Work that isn't due yet is left out. */
export function averageOf({ marks }: Row): Mark | undefined {
  const counted = marks.filter(({ pending }) => !pending);
  if (counted.length === 0) return undefined;
  const total = counted.reduce((sum, { percent }) => sum + percent, 0);
  return { percent: Math.round(total / counted.length), pending: false };
}

export const markFor = (row: Row, id: string) =>
  row.marks.find(({ challengeId }) => challengeId === id);

/** The challenges that were set for one pupil, oldest first, each with its mark. */
export const weeksOf = ({ challenges, rows: [row] }: Marks) =>
  challenges.flatMap((challenge) => {
    const mark = row && markFor(row, challenge.id);
    return mark ? [{ ...challenge, ...mark }] : [];
  });

export type Week = ReturnType<typeof weeksOf>[number];

/** With the school id. Namesakes who have none get the end of Parlor's own id, which never changes. */
export function pupilName({ name, externalId, playerId }: Row, rows: Row[]): string {
  const hasNamesake = rows.some((other) => other.name === name && other.playerId !== playerId);
  const id = externalId ?? (hasNamesake && playerId.slice(-4));
  return id ? say("term.name-and-id", { name, id }) : name;
}
