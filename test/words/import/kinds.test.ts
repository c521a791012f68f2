import { read, summary } from "./reading";

const WORDS = "CAT / DOG / RED FOX";
const CLUES = "CAT (it purrs) / DOG (it barks, loudly)";
const GROUPS = "CAT [Pets] / DOG [Pets] / OAK [Trees]";

const KINDS: Record<string, Record<string, string>> = {
  [WORDS]: {
    "mixed line ends": "cat\r\ndog\rred fox\n",
    "blank lines and spacing": "\n cat \n\n\tdog\t\n-----\nred\u00a0 fox\u200b",
    comments: "# mine\ncat\n// more\ndog\nred fox",
    numbering: "1. cat\n2)dog\n(3) red fox",
    "bare numbering": "1 cat\n2 dog\n3 red fox",
    "numbering with dashes": "1 - cat\n2 - dog\n3 - red fox",
    "numbering with tabs": "1.\tcat\n2.\tdog\n3.\tred fox",
    bullets: "• cat\n- dog\n* red fox",
    "an index column": "1,cat\n2,dog\n3,red fox",
    "an index under a header": "#,Word\n1,cat\n2,dog\n3,red fox",
    "a nameless index": ",word\n0,cat\n1,dog\n2,red fox",
    "trailing commas": "cat,\ndog,\nred fox",
    "quoted lines": '"cat"\n"dog"\n"red fox"',
    "a one-column header": "Words\ncat\ndog\nred fox",
    "a title": "Week 3 spelling\ncat\ndog\nred fox",
    "a title set apart": "Animals we have met\n\ncat\ndog\nred fox",
    "a title over numbering": "Animals\n1. cat\n2. dog\n3. red fox",
    "a title over one line": "Unit 4\ncat, dog, red fox",
    "one line": 'cat; dog;"red fox";',
    "a text sent as one JSON string": '"cat\\ndog\\nred fox"',
    "a code fence": "```\n**cat**\ndog\nred fox\n```",
    "a JSON array": '["cat", "dog", "red fox"]',
    "a named JSON list": '{"name": "Week 3", "words": ["cat", "dog", "red fox"]}',
    "JSON with a comma too many": '[\n"cat", // mine\n"dog",\n"red fox",\n]',
    "an array in a program": "export const PETS: string[] = ['cat', \"dog\",\n 'red fox'];\n",
    "words and their counts": "cat 9120\ndog 877\nred fox 12",
    "a spelling dictionary": "cat/MS\ndog\nred fox/M",
    "notes in brackets": "cat (n.)\ndog\nred fox [wild]",
    "JSON in a fence": '```json\n// mine\n["cat", "dog", "red fox"]\n```\n',
  },
  [CLUES]: {
    CSV: 'cat,it purrs\ndog,"it barks, loudly"',
    "CSV that lacks quotes": "cat,it purrs\ndog,it barks, loudly",
    "typed commas": "cat, it purrs\ndog, it barks, loudly",
    "a cell of two lines": 'cat,"it\npurrs"\ndog,"it barks, loudly"',
    "Excel's sep line": "sep=;\ncat;it purrs\ndog;it barks, loudly",
    Quizlet: "cat\tit purrs\ndog\tit barks, loudly",
    "Quizlet on one line": "cat\tit purrs;dog\tit barks, loudly;",
    Anki: "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nMine\t<b>cat</b>\tit&nbsp;purrs[sound:a.mp3]\tx\nMine\tdog\tit barks,<br>loudly\ty",
    "a stale separator comment": "#separator:tab\ncat;it purrs\ndog;it barks, loudly",
    dashes: "1. cat - it purrs\n2. dog – it barks, loudly",
    colons: "cat: it purrs\ndog: it barks, loudly",
    "equals signs": "cat = it purrs\ndog = it barks, loudly",
    "aligned columns": "cat    it purrs\ndog    it barks, loudly",
    Markdown: "| Word | Hint |\n|---|---|\n| cat | it purrs |\n| dog | it barks, loudly |",
    "question and answer": "QUESTION;ANSWER\nit purrs;cat\nit barks, loudly;dog",
    "a Spanish header": "Definición;Palabra\nit purrs;cat\nit barks, loudly;dog",
    "a French header": "Indice;Mot\nit purrs;cat\nit barks, loudly;dog",
    "a German header": "Nr.;Erklärung;Wort\n1;it purrs;cat\n2;it barks, loudly;dog",
    "languages as a header": "English\tFrench\ncat\tit purrs\ndog\tit barks, loudly",
    "a long separator": "cat///it purrs\ndog///it barks, loudly",
    arrows: "cat -> it purrs\ndog -> it barks, loudly",
    "double colons": "cat::it purrs\ndog::it barks, loudly",
    "a quiz that numbers its answers":
      'My quiz,,,,\nQuestion #,Question,Answer 1,"Answer 2\n(optional)",Correct answer\n1,it purrs,emu,cat,2\n2,"it barks, loudly",dog,ox,1',
    "a quiz that letters its answers":
      "Question;A;B;Answer\nit purrs;emu;cat;B\nit barks, loudly;dog;ox;a",
    "a quiz template with unused rows and decimal keys":
      '#,Question,Answer 1,Answer 2,Correct\n1.0,it purrs,emu,cat,2.0\n2.0,"it barks, loudly",dog,ox,1.0\n3.0,,,,\n4.0,,,,\n5.0,,,,',
    "a quiz template whose unused rows have a default":
      "Question;A;B;Correct;Tag\nit purrs;cat;emu;A;x\nit barks, loudly;ox;dog;B;x\n;;;;x\n;;;;x\n;;;;x",
    "a quiz whose choices are out of order":
      "Question;Answer 2;Answer 1;Correct\nit purrs;cat;emu;2\nit barks, loudly;ox;dog;1",
    "a quiz whose header holds instructions":
      ";Quiz template;;;;\n;Add questions and at least two answers.;;;;\n;Question - max 120 characters;Answer 1 - max 75 characters;Answer 2 - max 75 characters;Time limit (sec) – 5, 10 or 20 secs;Correct answer(s) - choose at least one\n1;it purrs;cat;emu;20;1\n2;it barks, loudly;ox;dog;20;2,1\n3;;;;20;\n4;;;;20;\n5;;;;20;",
    "a repeated header": "word;hint\ncat;it purrs\nword;hint\ndog;it barks, loudly",
    "JSON pairs": '{"cat": "it purrs", "dog": "it barks, loudly"}',
    "JSON tuples": '[["hint", "word"], ["it purrs", "cat"], ["it barks, loudly", "dog"]]',
    "JSON Lines": '{"id":1,"term":"cat","def":"it purrs"}\n{"def":"it barks, loudly","term":"dog"}',
    "JSON by word": '{"cat": {"hint": "it purrs"}, "dog": {"hint": "it barks, loudly"}}',
  },
  [GROUPS]: {
    "category first": "Pets,cat\npets,dog\nTrees,oak",
    "category last": "cat|Pets\ndog|PETS\noak|Trees",
    "titles and a header":
      "My list,,\n,,\nWord count,Theme,Word\n1,Pets,cat\n1,Pets,dog\n1,Trees,oak",
    headings: "Pets:\ncat\ndog\n\n[Trees]\noak",
    "headings in brackets": "[Pets]\ncat\ndog\n[Trees]\noak",
    "Markdown headings": "# Nature\n\n## Pets\n\n- cat\n- dog\n\n## Trees\n\n- oak",
    "Markdown headings of the first rank": "# Pets\ncat\ndog\n# Trees\noak",
    "rows under headings": "Pets:\ncat, dog\n\nTrees:\noak",
    "JSON by category": '{"Pets": ["cat"], "pets": ["dog"], "Trees": ["oak"]}',
    "JSON with its categories listed beside it":
      '{"groups": ["Pets", "Trees"], "words": [{"word": "cat", "group": "Pets"}, {"word": "dog", "group": "Pets"}, {"word": "oak", "group": "Trees"}]}',
    "a repeated JSON key": '{"Pets": ["cat"], "Pets": ["dog"], "Trees": ["oak"]}',
    "JSON groups":
      '{"categories": [{"name": "Pets", "words": ["cat", "dog"]}, {"name": "Trees", "words": ["oak"]}]}',
  },
};

describe.each(Object.entries(KINDS))("%s", (expected, files) => {
  test.each(Object.entries(files))("from %s", async (_kind, file) => {
    const list = await read(file);
    expect(summary(list)).toBe(expected);
    expect(list.skipped).toEqual([]);
  });

  test.each(Object.entries(files))(
    "from %s, by the columns that its report names",
    async (_kind, file) => {
      const { readAs, rows } = await read(file);
      expect(readAs.columns.length).toBeGreaterThanOrEqual(rows[0].length);
      const separator = readAs.separator ?? undefined;
      expect(summary(await read(file, { columns: readAs.columns.join(), separator }))).toBe(
        expected,
      );
    },
  );
});

test.each([
  ["question\nanswer\ncat", "QUESTION / ANSWER / CAT"],
  ["name\ngame\nsame", "NAME / GAME / SAME"],
  ["word,a unit of speech\ncat,a pet", "WORD (a unit of speech) / CAT (a pet)"],
  ["word,noun\ncat,noun\nrun,verb", "WORD [noun] / CAT [noun] / RUN [verb]"],
  ["Phrase,Good luck\nPhrase,Well done", "GOOD LUCK [Phrase] / WELL DONE [Phrase]"],
  ['{"Phrase": ["Good luck"], "Thing": ["Kite"]}', "GOOD LUCK [Phrase] / KITE [Thing]"],
  ["Easy come, easy go\nNo pain, no gain", "EASY COME, EASY GO / NO PAIN, NO GAIN"],
  ["Ready, set, go\nBreak a leg\nTime flies", "READY, SET, GO / BREAK A LEG / TIME FLIES"],
  ["101 Dalmatians\n20,000 Leagues\nE. coli", "101 DALMATIANS / 20,000 LEAGUES / E. COLI"],
  ["Apollo 13\nJaws\nUp", "APOLLO 13 / JAWS / UP"],
  ["ice cream\n\ncat\ndog", "ICE CREAM / CAT / DOG"],
  ["a stitch in time saves nine", "A STITCH IN TIME SAVES NINE"],
  ["猫、狗、鸟", "猫 / 狗 / 鸟"],
  ["papa\npapá\nPAPA", "PAPA / PAPÁ"],
  ["ant, bee, cow, doe\neel, fox, gnu", "ANT / BEE / COW / DOE / EEL / FOX / GNU"],
  ['nail,6" long\nsaw,"say ""hi"""', 'NAIL (6" long) / SAW (say "hi")'],
  ['"cat,a pet\ndog,"a friend"\nemu,a bird', "CAT (a pet) / DOG (a friend) / EMU (a bird)"],
  ['cat,"a pet\n# of ours"\ndog,a friend', "CAT (a pet # of ours) / DOG (a friend)"],
  ["Big striped cat,tiger", "TIGER (Big striped cat)"],
  ["A piece of cake - easy\nOn the fence - torn", "A PIECE OF CAKE (easy) / ON THE FENCE (torn)"],
  ["Question,A,B,Correct\nPet?,cat,elk,0\nBig?,ant,elk,1", "CAT (Pet?) / ELK (Big?)"],
  ["Question,A,B,Answer\nArticle?,the,a,a\nBig?,ant,elk,elk", "A (Article?) / ELK (Big?)"],
  ["cat,purrs\nthe big bad wolf\nox,lows", "CAT (purrs) / THE BIG BAD WOLF / OX (lows)"],
  [
    "der Hund, die Hunde - dog\ndas Ei, die Eier - egg",
    "DER HUND, DIE HUNDE (dog) / DAS EI, DIE EIER (egg)",
  ],
  ["go/went/gone\nsee/saw/seen", "GO/WENT/GONE / SEE/SAW/SEEN"],
  ["1. cat\t3. pig\n2. dog\t4. hen", "CAT / PIG / DOG / HEN"],
  ["1. cat    4. pig\n2. dog    5. hen\n3. cow", "CAT / PIG / DOG / HEN / COW"],
  ["\ufeffAnswer,Category,Clue\r\nUP (2009),Films,\r\n", "UP (2009) [Films]"],
  ["el gato,cat\nel perro,dog", "EL GATO (cat) / EL PERRO (dog)"],
  ["cat\ta pet\nthat sleeps all day\nemu\tbird", "CAT (a pet that sleeps all day) / EMU (bird)"],
  ["cat\t- purrs\n- naps\nemu\t- runs", "CAT (- purrs - naps) / EMU (- runs)"],
  ["cat\ta pet\nred fox\nemu\ta bird", "CAT (a pet) / RED FOX / EMU (a bird)"],
  ["Week 1\nant, bee\nWeek 2\ncow", "ANT [Week 1] / BEE [Week 1] / COW [Week 2]"],
  ["# mine\ncat\n# dog\nemu\n# ox\nyak", "CAT / EMU / YAK"],
  ["he/she\nhis/her\nit", "HE/SHE / HIS/HER / IT"],
  ["Topic,Puzzle\nFilm,Blade Runner,2049", "BLADE RUNNER,2049 [Film]"],
  ["1\tHund\tdog\tDer Hund bellt laut.\n2\tEi\tegg\tDas Ei ist hart.", "HUND (dog) / EI (egg)"],
  ["## Year 1 - Farm\ngoat\n## Year 2 - Sea\ncrab", "GOAT [Year 1 - Farm] / CRAB [Year 2 - Sea]"],
  ["lend|Can you ___ me it\nlend|Banks ___ money", "LEND (Can you ___ me it)"],
  [
    "sun, 해, 태양\nsea, 바다\nway, 길, 도로, 방법\nbig, 큰, 거대한",
    "SUN (해, 태양) / SEA (바다) / WAY (길, 도로, 방법) / BIG (큰, 거대한)",
  ],
  [
    "Ei,egg,,,n,Food\nrot,red,,,,Colour\nBrot,bread,,,,Food\nblau,blue,,,,Colour",
    "EI [Food] (egg) / ROT [Colour] (red) / BROT [Food] (bread) / BLAU [Colour] (blue)",
  ],
  ["BMW\nŠkoda", "BMW / ŠKODA"],
  ["cat\ndog\n\x1a", "CAT / DOG"],
  ["Pets,cat,purrs\nPets,dog,barks", "CAT [Pets] (purrs) / DOG [Pets] (barks)"],
])("%j is %s", async (file, expected) => {
  expect(summary(await read(file))).toBe(expected);
});

test("a long row of words and short phrases is a row of answers", async () => {
  const answers = "ant,a big bee,cow,doe,an old eel,fox,gnu,hen,a shy owl,pig".split(",");
  const list = await read(`${answers.join(", ")}\n${answers.join("s, ")}s`);
  expect(list.entries.slice(0, 10).map(({ answer }) => answer.toLowerCase())).toEqual(answers);
  expect(list.readAs.columns).toEqual(Array(10).fill("answer"));
});

test("a line too long to be a phrase is split at spaces", async () => {
  const words = Array.from("abcdefghijklmnopqrst", (letter) => `${letter}ore`);
  const list = await read(words.join(" "));
  expect(list.entries.map(({ answer }) => answer.toLowerCase())).toEqual(words);
  expect(list.readAs.separator).toBe(" ");
});

test.each([
  ["word\ncat", { header: false }, "WORD / CAT"],
  ["Beasts\ncat", { header: true }, "CAT"],
  ["purrs,x,cat\nbarks,y,dog", { columns: "Clue, -,answer" }, "CAT (purrs) / DOG (barks)"],
  ["cat,purrs\ndog,barks", { columns: "answer" }, "CAT / DOG"],
  ["cat,purrs", { columns: "answer,clue" }, "CAT (purrs)"],
  ["yes,no\nup,down", { separator: "none" }, "YES,NO / UP,DOWN"],
  ["cat/purrs\ndog/barks", { separator: "/" }, "CAT (purrs) / DOG (barks)"],
  ["cat dog\nemu", { separator: "space" }, "CAT / DOG / EMU"],
  [
    "cat it purrs\nox lows",
    { separator: " ", columns: "answer,clue" },
    "CAT (it purrs) / OX (lows)",
  ],
  ['[{"a": "purrs", "b": "cat"}]', { columns: "clue,answer" }, "CAT (purrs)"],
  ["English,Spanish\ndog,perro", { language: "es" }, "PERRO (dog)"],
  ["Español,Inglés\nperro,dog", { language: "en-GB" }, "DOG (perro)"],
  ["cat means purrs\nox means lows", { separator: " means " }, "CAT (purrs) / OX (lows)"],
  ["ant,bee\ncow,doe", { columns: "all" }, "ANT / BEE / COW / DOE"],
  ["ant,bee\ncow,doe,eel", { columns: "answer,answer" }, "ANT / BEE / COW / DOE / EEL"],
  ["ant,bee,cow\ndoe,eel,fox", { columns: "answer,answer,-" }, "ANT / BEE / DOE / EEL"],
  ["Pets,cat,dog\nTrees,oak", { columns: "category,answer,answer" }, GROUPS],
  ['[["cat", "dog", "a pet"]]', { columns: "answer,answer,clue" }, "CAT (a pet) / DOG (a pet)"],
  ["Up (2009)\nJaws", { separator: "none" }, "UP (2009) / JAWS"],
  ["iki\nılık", { language: "tr" }, "İKİ / ILIK"],
])("%j with %j is %s", async (file, options, expected) => {
  expect(summary(await read(file, options))).toBe(expected);
});
