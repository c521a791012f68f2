import { begin, setChallenge } from "../../support/challenges";
import { startParlor } from "../../support/parlor";
import { badFields, madeUpWords, outcome, pagesOf, play, upload } from "../../support/playing";

let api, ada;
beforeAll(async () => {
  api = await startParlor();
  ada = await api.newPlayer();
});

const pathOf = ({ id }) => `/word-lists/${id}`;
const patch = (list, changes) => ada.send("PATCH", pathOf(list), changes);
const entriesOf = async (list) => (await pagesOf(ada, `${pathOf(list)}/entries?limit=100`)).flat();
const guess = async (game, word) => outcome(await ada.post(`${game.path}/guess`, { word }));

test("a Spanish list that was saved as English can be corrected", async () => {
  const list = await upload(ada, "word,category,clue\nniño,Gente,Pequeño\ngato,Animales,\n");
  const entries = await entriesOf(list);
  const running = await ada.start("lingo", { wordListId: list.id, length: 4 });

  const { body } = await patch(list, { language: "Spanish", name: "Semana 1" });
  expect(body).toMatchObject({ language: "es", name: "Semana 1", categories: list.categories });
  expect(await entriesOf(list)).toEqual(entries);
  const next = await ada.start("lingo", { wordListId: list.id, length: 4 });
  expect([await guess(next, "vaca"), next.alphabet.includes("Ñ")]).toEqual(["200", true]);

  expect(await guess(running, "vaca")).toBe("422 not-a-word");
  expect((await play(ada, running, "quit")).options.language).toBe("en");
  expect((await play(ada, running, "rematch")).options.language).toBe("es");
});

test("a challenge keeps the language that it was set in", async () => {
  const list = await upload(ada, "niño\n");
  const { id } = await ada.created("/groups", { name: "Class" });
  const group = { owner: ada, path: `/groups/${id}` };
  const challenge = await setChallenge(group, undefined, { wordListId: list.id });
  expect(outcome(await patch(list, { language: "es" }))).toBe("200");
  expect((await begin(ada, challenge)).options.language).toBe("en");
});

test("what each game can play is counted again, and changing back loses nothing", async () => {
  const list = await upload(ada, "bær\nblåbær\n", "?language=da");
  expect(list.playable.lingo).toBe(1);
  expect((await patch(list, { language: "en" })).body.playable.lingo).toBe(2);
  expect((await patch(list, { language: "da" })).body.playable).toEqual(list.playable);
  expect((await entriesOf(list)).map(({ answer }) => answer)).toEqual(["BÆR", "BLÅBÆR"]);
});

test("a long list is copied whole", async () => {
  const list = await upload(ada, madeUpWords(2100).join("\n"));
  const csvOf = async () => (await ada.get(`${pathOf(list)}/entries?format=csv`)).text;
  const before = await csvOf();
  const { body } = await patch(list, { language: "it" });
  expect(body).toMatchObject({ count: 2100, playable: list.playable });
  expect(await csvOf()).toBe(before);
});

test.each([
  ["kitap", "tr", "KITAP"],
  ["æble", "da", "AEBLE"],
  ["gato", "xx-nope", "xx-nope"],
])("%s can't be changed to %s, and the list stays as it was", async (word, language, named) => {
  const list = await upload(ada, `${word}\n`, "?name=Old");
  const reply = await patch(list, { language, name: "New" });
  expect([outcome(reply), badFields(reply)]).toEqual(["400 invalid-request", ["/body/language"]]);
  expect(reply.body.detail).toContain(named);
  expect((await ada.get(pathOf(list))).body).toMatchObject({ name: "Old", language: null });
});

test("a change of language never undoes a replacement that overtakes it", async () => {
  const list = await upload(ada, "gato\n");
  const { db } = api.parlor;
  const commit = db.commit.bind(db);
  jest.spyOn(db, "commit").mockImplementationOnce(async (statements) => {
    await ada.send("PUT", pathOf(list), "perro\n");
    return commit(statements);
  });
  expect(outcome(await patch(list, { language: "es" }))).toBe("409 conflict");
  expect((await entriesOf(list)).map(({ answer }) => answer)).toEqual(["PERRO"]);
});
