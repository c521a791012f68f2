/** `either` is the answer if no other column is, and else the clue. */
export type Meaning = "answer" | "either" | "category" | "clue" | "-";

// English, Spanish, French, German, Italian, Portuguese, Dutch, Polish and Russian, without accents.
const NAMES: Record<Meaning, string> = {
  answer: `answer word phrase term vocabulary vocab wordlist headword spelling palabra frase termino
    respuesta vocabulario mot terme reponse vocabulaire wort worter begriff antwort losung
    losungswort vokabel vokabeln parola parole palavra resposta woord woorden słowo hasło слово слова`,
  either: `name text title item entry entries value puzzle solution secret expression idiom front
    nombre nom english spanish french german italian portuguese latin dutch russian chinese japanese
    espanol ingles francais anglais deutsch englisch italiano`,
  category: `category categories topic theme subject group type kind unit lesson week set genre class
    section categoria tema grupo categorie sujet groupe kategorie thema gruppe kategoria
    категория тема`,
  clue: `clue hint definition meaning description translation question explanation back prompt def tip
    pista definicion significado descripcion traduccion pregunta indice sens signification
    traduction hinweis tipp bedeutung beschreibung erklarung ubersetzung frage indizio definizione
    dica definicao betekenis podpowiedz подсказка значение перевод`,
  "-": `id no nr num number index numero nummer difficulty level note notes comment example sentence
    tag date length count frequency rank score point source language pronunciation nivel niveau`,
};

const MEANINGS = new Map(
  Object.entries(NAMES).flatMap(([meaning, names]) =>
    names.split(/\s+/).map((name) => [name, meaning as Meaning] as const),
  ),
);
const FILLER = /^(the|my|our|your|new|key|target|sight|list|of|or|and|optional|required|s)$/;
const MAX_NAME_LENGTH = 40;

/** What a header cell or a JSON key says of its column, if it is a usual name for one. */
export function meaningOf(name: string): Meaning | undefined {
  if (name.length > MAX_NAME_LENGTH) return undefined;
  if (/^\s*(#|№|n[°º])\s*$/i.test(name)) return "-";
  const plain = name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .normalize("NFD")
    .replace(/\p{M}|\((?!s\)).*\)/gu, "")
    .toLowerCase();
  const words = (plain.match(/[\p{L}\d]+/gu) ?? []).filter((word) => !FILLER.test(word));
  const meanings = words.map((word) => MEANINGS.get(word) ?? MEANINGS.get(word.replace(/s$/, "")));
  if (meanings.includes(undefined)) return undefined;
  // "Word count" and "word type" are about the answer, and are not it.
  return (["-", "clue", "category", "answer", "either"] as const).find((m) => meanings.includes(m));
}
