import type { Marks } from "../../api/term";
import type { Schemas } from "../../api/types";
import { locale, say } from "../../wording";

type Row = Schemas["GradebookRow"];

const BEHIND_UNDER = 50;

export const isLow = (percent: number) => percent < BEHIND_UNDER;

export const percentOf = (percent: number) =>
  (percent / 100).toLocaleString(locale, { style: "percent" });

export const averageOf = ({ marks }: Row) =>
  marks.length > 0
    ? Math.round(marks.reduce((sum, { percent }) => sum + percent, 0) / marks.length)
    : null;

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
