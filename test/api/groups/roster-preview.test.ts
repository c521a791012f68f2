import { inTurn, SMALL_UPLOAD } from "../../../src/services/core/uploads";
import { startParlor } from "../../support/parlor";

test("a preview stores nothing, and its members can be added as they are", async () => {
  const api = await startParlor();
  try {
    const teacher = await api.newPlayer("Teacher");
    const members = `/groups/${(await teacher.post("/groups", { name: "4B" })).body.id}/members`;
    const file = "Last name,First name,ID\nRuiz,Ana,5001\nLi,Bo,\n";
    const { body } = await teacher.post(`${members}/preview`, file);
    expect(body.members).toEqual([
      { name: "Ana Ruiz", externalId: "5001" },
      { name: "Bo Li", externalId: null },
    ]);
    expect((await teacher.get(members)).body.items).toHaveLength(1);
    expect((await teacher.post(members, { members: body.members })).body.items).toMatchObject(
      body.members,
    );

    const unclear = "Ruiz\tAna\nLi\tBo\n";
    const [{ retry }] = (await teacher.post(`${members}/preview`, unclear)).body.doubts;
    const settled = await teacher.post(`${members}/preview?${new URLSearchParams(retry)}`, unclear);
    expect(settled.body).toMatchObject({
      members: [{ name: "Ana Ruiz" }, { name: "Bo Li" }],
      doubts: [],
    });
  } finally {
    await api.stop();
  }
});

test("a small file is read while a large one is still being read", async () => {
  const fileOf = (size) => ({ bytes: Buffer.alloc(size), signal: new AbortController().signal });
  let finish;
  const large = inTurn(
    { id: "a" },
    fileOf(SMALL_UPLOAD + 1),
    () => new Promise((end) => (finish = end)),
  );
  expect(await inTurn({ id: "b" }, fileOf(20), async () => "read")).toBe("read");
  finish();
  await large;
});
