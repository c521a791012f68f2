import { languageNamed } from "../../language-names";

/**
 * `either` is the answer if no other column is, and else the clue. In a quiz, the `correct` column
 * numbers the `choice` that is the answer.
 */
export type Meaning = "answer" | "either" | "category" | "clue" | "-" | "choice" | "correct";

// English, Spanish, French, German, Italian, Portuguese, Dutch, Polish and Russian, without accents.
// Where a name has several words, the first meaning here wins: "word count" is not the answer.
const NAMES: Record<Meaning, string> = {
  "-": `id no nr num number index numero nummer difficulty level note notes comment example sentence
    tag date length count frequency rank score point source language pronunciation nivel niveau
    limit incorrect wrong # № nº`,
  correct: "correct correcta correcte richtige",
  choice: "option choice opcion",
  clue: `clue hint definition meaning description translation question explanation back prompt def tip
    pista definicion significado descripcion traduccion pregunta indice sens signification
    traduction hinweis tipp bedeutung beschreibung erklarung ubersetzung frage indizio definizione
    dica definicao betekenis podpowiedz подсказка значение перевод`,
  category: `category categories topic theme subject group type kind unit lesson week set genre class
    section categoria tema grupo categorie sujet groupe kategorie thema gruppe kategoria
    категория тема`,
  answer: `answer word phrase term vocabulary vocab wordlist headword spelling palabra frase termino
    respuesta vocabulario mot terme reponse vocabulaire wort worter begriff antwort losung
    losungswort vokabel vokabeln parola parole palavra resposta woord woorden słowo hasło слово слова`,
  either: `name text title item entry entries value puzzle solution secret expression idiom front
    nombre nom`,
};

const RANKED = Object.keys(NAMES) as Meaning[];
const MEANINGS = new Map(
  RANKED.flatMap((meaning) => NAMES[meaning].split(/\s+/).map((name) => [name, meaning] as const)),
);
const FILLER = /^(the|my|our|your|new|key|target|sight|time|list|of|or|and|optional|required|s)$/;
const REMARK = /\((?!s\)).*\)|\s[-–]\s.*/gs;

function wordsOf(name: string): string[] {
  const plain = name
    .slice(0, 200)
    .replace(REMARK, "")
    .replace(/(?<=\p{Ll})(?=[\p{Lu}\d])/gu, " ")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace("°", "º");
  return (plain.toLowerCase().match(/[\p{L}\d]+|[#№]/gu) ?? []).filter((w) => !FILLER.test(w));
}

/** What a header cell or a JSON key says of its column, if it is a usual name for one. */
export function meaningOf(name: string): Meaning | undefined {
  const words = wordsOf(name);
  const isNumbered = words.length > 1 && /^[\da-f]$/.test(words.at(-1) ?? "");
  const meanings = words.slice(0, isNumbered ? -1 : undefined).map(meaningOfWord);
  if (meanings.includes(undefined)) return undefined;
  const meaning = RANKED.find((one) => meanings.includes(one));
  if (!isNumbered || meaning === "-" || meaning === "choice") return meaning;
  return /^(answer|respuesta|reponse|antwort)$/.test(words[0] ?? "") ? "choice" : undefined;
}

function meaningOfWord(word: string): Meaning | undefined {
  const meaning = MEANINGS.get(word) ?? MEANINGS.get(word.replace(/s$/, ""));
  return meaning ?? (word.length > 3 && languageNamed(word) ? "either" : undefined);
}

/** The language that a column is named after. */
export function languageOf(name: string): string | undefined {
  return wordsOf(name).map(languageNamed).find(Boolean);
}
