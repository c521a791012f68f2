export const ROSTER_COLUMNS = ["name", "first", "last", "id", "-"] as const;
export type RosterColumn = (typeof ROSTER_COLUMNS)[number];

/** `role` says whether a row is a pupil's, and `-` is known to hold no name. */
export type RosterMeaning = RosterColumn | "role";

// English, Spanish, French, German, Italian, Portuguese and Dutch, without accents or spaces.
const NAMES: Record<RosterMeaning, string> = {
  name: `name displayname lastfirst firstlast lastnamefirstname firstnamelastname firstlastname
    nombre apellidosnombre nombreapellidos nom nomprenom prenomnom namevorname vornamename
    vornamenachname nachnamevorname vornachname nome cognomenome nomecognome naam`,
  first: "first firstname givenname forename christianname fname prenom vorname rufname voornaam",
  last: `last lastname familyname surname lname apellido primerapellido segundoapellido
    apellidopaterno apellidomaterno nomfamille nachname familienname cognome sobrenome achternaam`,
  id: `id externalid sourcedid userid sisid sisuserid idnumber identifier upn admissionnumber adno
    matricula matricule identifiant ine kennung schulernummer studentnumber studentno pupilnumber`,
  role: "role rol rolle status",
  "-": `no nr n number email emailaddress mail correo correoelectronico courriel class form grade
    group section gender dob clase curso grupo classe klasse username`,
};
const MEANINGS = new Map(
  Object.entries(NAMES).flatMap(([meaning, names]) =>
    names.split(/\s+/).map((name) => [name, meaning as RosterMeaning] as const),
  ),
);
const PUPIL =
  /^(student|pupil|learner|child|children|member|participant|player|alumn[oa]|estudiante|eleve|schuler(in|innen)?)s?$/;
const FILLER = /^(s|a|in|innen|full|legal|complet|completo|of|the|and|y|et|und|de|del|des|l|\d)$/;

/** What a header cell says of its column. "Teacher's name" and "Class name" say nothing. */
export function rosterMeaningOf(cell: string): RosterMeaning | undefined {
  const plain = cell
    .slice(0, 100)
    .replace(/\(.*\)/, "")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase();
  const words = (plain.match(/[\p{L}\d]+/gu) ?? []).filter((word) => !FILLER.test(word));
  const meaningOf = (name: string) => MEANINGS.get(name) ?? MEANINGS.get(name.replace(/s$/, ""));
  const others = words.filter((word) => !PUPIL.test(word));
  // "Student 1" is a pupil, and "Student" a header.
  if (others.length === 0) return words[0] && !/\d/.test(plain) ? "name" : undefined;
  const meaning = meaningOf(words.join("")) ?? meaningOf(others.join(""));
  return meaning ?? meaningOf(others.join("").replace(/^(student|pupil|schuler)/, ""));
}

export function holdsNames(meaning: RosterMeaning | undefined): boolean {
  return meaning === "name" || meaning === "first" || meaning === "last";
}
