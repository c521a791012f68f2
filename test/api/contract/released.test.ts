import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { resolve } from "../../../src/http/contract/document";
import { document } from "../../support/contract";
import { startParlor } from "../../support/parlor";
import { breaksBetween } from "./breaks";

const documentOf = (release) =>
  load(readFileSync(join(__dirname, `../../fixtures/${release}.openapi.yaml`), "utf8"));
const released = documentOf("ae5db29");

/** What has been taken from each release's document on purpose. */
const BREAKS = {
  ae5db29: [
    // A name that nobody can see was accepted by mistake.
    'createPlayer body application/json/name has the new rule format "visible"',
    'createWordList query name has the new rule format "visible"',
    // Listed beside the others, it broke generated clients. The server still takes it: see below.
    "createWordList body multipart/form-data is gone",
  ],
  // Each of these needs its upgrade step in CHANGELOG.md.
  "1958a85": [],
};

test.each(Object.keys(BREAKS))(
  "nothing of the document of %s is gone, newly required or narrower",
  (release) => {
    // A call that has no text reply no longer offers `format`, but still takes it: see below.
    const found = breaksBetween(documentOf(release), document).filter(
      (one) => !one.endsWith(" query format is gone"),
    );
    expect(found).toEqual(BREAKS[release]);
  },
);

test("format is offered wherever there is a text reply, and is harmless elsewhere", async () => {
  const api = await startParlor();
  for (const { operationId, parameters, responses } of Object.values(document.paths).flatMap(
    Object.values,
  )) {
    const formats = parameters
      .map((one) => resolve(document, one))
      .find(({ name }) => name === "format");
    const { content = {} } = resolve(document, responses[200] ?? responses[201] ?? {});
    const hasText = "application/json" in content && "text/plain" in content;
    expect([operationId, formats?.schema.enum.includes("text") ?? false]).toEqual([
      operationId,
      hasText,
    ]);
  }
  expect(await api.get("/health?format=text")).toMatchObject({
    status: 200,
    body: { status: "ok" },
  });
  expect((await api.get("/games/lingo/unknown/history?format=text")).text).toMatch(
    /^No lingo game/,
  );
});

test("an upload works under every released content type", async () => {
  const player = await (await startParlor()).newPlayer();
  const file = "comet\norbit\n";
  const form = `--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n${file}\r\n--b--\r\n`;
  for (const type of Object.keys(released.paths["/word-lists"].post.requestBody.content)) {
    const [body, header] = type.startsWith("multipart")
      ? [form, `${type}; boundary=b`]
      : [file, type];
    const reply = await player.post("/word-lists", body, { "Content-Type": header });
    expect([type, reply.status, reply.body.count]).toEqual([type, 201, 2]);
  }
});

describe("the comparison", () => {
  function breaksAfter(change) {
    const changed = structuredClone(released);
    change({ paths: changed.paths, ...changed.components });
    return breaksBetween(released, changed).join("\n");
  }

  test.each([
    ["deleteMe is gone", ({ paths }) => delete paths["/me"].delete],
    ["getMe is gone", ({ paths }) => (paths["/me"].get.operationId = "readMe")],
    ["listMyGames query game is gone", ({ paths }) => paths["/me/games"].get.parameters.shift()],
    ["getHealth 503 is gone", ({ paths }) => delete paths["/health"].get.responses[503]],
    ["requires its token", ({ paths }) => (paths["/health"].get.security = [{ token: [] }])],
    ["requires its query limit", ({ parameters }) => (parameters.Limit.required = true)],
    ["query limit lowered maximum", ({ parameters }) => (parameters.Limit.schema.maximum = 99)],
    ["requires its body", ({ requestBodies }) => (requestBodies.Nothing.required = true)],
    ["lost the header ETag", ({ responses }) => delete responses.LingoGame.headers.ETag],
    ["Seat/ready is gone", ({ schemas }) => delete schemas.Seat.properties.ready],
    ["may lack scoreboard", ({ schemas }) => schemas.Seat.required.pop()],
    [
      "name may now be null",
      ({ schemas }) => (schemas.Player.properties.name.type = ["string", "null"]),
    ],
    ["Status lost the value finished", ({ schemas }) => schemas.Status.enum.pop()],
    ["LingoEvent/word is gone", ({ schemas }) => schemas.LingoEvent.oneOf.shift()],
    ["now requires seed", ({ schemas }) => (schemas.LingoRequest.required = ["seed"])],
    ["seed is no longer integer", ({ schemas }) => schemas.Seed.anyOf.pop()],
    ["category lowered maxLength", ({ schemas }) => (schemas.Text.maxLength = 199)],
    ["answer raised minLength", ({ schemas }) => (schemas.Text.minLength = 1)],
    ["language has the new rule pattern", ({ schemas }) => (schemas.Language.pattern = "^..$")],
    ["language became an enum", ({ schemas }) => (schemas.Language.enum = ["en"])],
    [
      "Health is gone",
      ({ paths, schemas }) => {
        paths["/health"].get.responses[200].content["application/json"].schema = schemas.Health;
        delete schemas.Health;
      },
    ],
  ])("finds: %s", (expected, change) => {
    expect(breaksAfter(change)).toContain(expected);
  });

  test("lets the API grow", () => {
    const found = breaksAfter(({ paths, parameters, schemas }) => {
      paths["/me"].patch = { operationId: "renameMe" };
      parameters.Limit.schema.maximum = 200;
      schemas.Status.enum.push("paused");
      schemas.LingoRequest.properties.theme = { type: "string" };
      schemas.Seat.properties.left = { type: "boolean" };
      schemas.Seat.required.push("left");
    });
    expect(found).toBe("");
  });
});
