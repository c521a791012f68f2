// A resource and a game are added to a copy of openapi/, which is then built and served.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import express from "express";
import { load } from "js-yaml";
import supertest from "supertest";
import { assemble } from "../../../scripts/openapi/assemble";
import { readConfig } from "../../../src/config";
import { ENGINES, titleOf } from "../../../src/domain/games/registry";
import { english } from "../../../src/wording/say";
import { createAllowances } from "../../../src/http/limits/allowances";
import { addRoutes } from "../../../src/http/routes";
import { packageFile } from "../../../src/package-files";

const CLUBS = `
security: [{ token: [] }]
tags: [{ name: Clubs }]
paths:
  /clubs/{id}:
    parameters: [&id { name: id, in: path, required: true, schema: { type: string } }]
    put:
      operationId: replaceClub
      security: []
      x-max-bytes: 131072
      x-refusals: [403]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                members:
                  type: array
                  items:
                    type: object
                    additionalProperties: false
                    required: [name]
                    properties:
                      name: { $ref: "#/components/schemas/Name" }
                      role: { type: string, enum: [owner, member] }
    patch:
      operationId: changeClub
      security: [{}, { token: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { $ref: "#/components/schemas/Name" }
                closesAt: { type: [string, "null"], format: date-time }
    get:
      operationId: getClub
      parameters: [{ name: format, in: query, schema: { type: string, enum: [csv] } }]
  /clubs/preview:
    post: { operationId: previewClub, security: [] }
  /clubs/{id}/seats/{seat}:
    parameters: [*id, { name: seat, in: path, required: true, schema: { type: integer } }]
    delete: { operationId: clearSeat, security: [] }
`;

const GAMES = ENGINES.map(({ name, words }) => ({
  name,
  title: english(titleOf(name)),
  hasWords: words !== undefined,
}));

function build(files, games = GAMES) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  try {
    cpSync(packageFile("openapi"), folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    return load(assemble(folder, games));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

describe("a new resource", () => {
  const document = build({ "resources/clubs.yaml": CLUBS });
  const app = express();
  const echo = ({ params, body }) => ({ status: 200, json: { params, body } });
  addRoutes(
    app,
    { contract: { document }, allowances: createAllowances(readConfig({})) },
    () => echo,
  );
  const api = supertest(app);
  const roster = (count, make) => ({ members: Array.from({ length: count }, (_, n) => make(n)) });

  test("gets the tag, the refusals and the parameters that follow from its shape", () => {
    const { put, get } = document.paths["/clubs/{id}"];
    expect(put.tags).toEqual(["Clubs"]);
    expect(Object.keys(put.responses).join()).toBe("400,401,403,404,413,415,429,503");
    expect(Object.keys(get.responses).join()).toBe("400,401,403,404,429,503");
    expect(get.parameters.map(({ name }) => name)).toEqual(["id", "format"]);
    expect(document.paths["/clubs/preview"].post.parameters).toContainEqual({
      $ref: "#/components/parameters/IdempotencyKey",
    });
  });

  test("needs a token only where it says so, and has only its methods", async () => {
    const replies = await Promise.all(
      ["get", "put", "patch", "post"].map((method) => api[method]("/clubs/a")),
    );
    expect(replies.map(({ status }) => status)).toEqual([401, 200, 200, 405]);
    expect(replies[3].headers.allow).toBe("GET, HEAD, PUT, PATCH");
  });

  test("a fixed path wins over a parameter, and an empty body is no body", async () => {
    await api.post("/clubs/preview").type("json").send("").expect(200);
    const { body } = await api.delete("/clubs/a%20b/seats/3").type("json").send("{}");
    expect(body).toEqual({ params: { id: "a b", seat: 3 } });
    expect((await api.delete("/clubs/a/seats/x")).body.detail).toBe("seat must be an integer.");
  });

  test("null is dropped at any depth, but a PATCH gets it", async () => {
    const put = await api.put("/clubs/a").send({ members: [{ name: "Ada", role: null }] });
    expect(put.body.body).toEqual({ members: [{ name: "Ada" }] });
    const patch = (body) => api.patch("/clubs/a").send(body);
    expect((await patch({ closesAt: null })).body.body).toEqual({ closesAt: null });
    expect((await patch({ name: null })).body.detail).toBe("name must be a string.");
    expect((await patch({ closesAt: "2030-01-01" })).body.detail).toMatch(
      /^closesAt must be a time/,
    );
  });

  test.each([0, 16])("a refusal names a field of item %d", async (index) => {
    const sent = roster(30, (n) => (n === index ? { role: "x" } : { name: "Ada" }));
    const item = `members[${index}]`;
    expect((await api.put("/clubs/a").send(sent)).body.errors).toEqual([
      { path: `/body/members/${index}/name`, message: `${item}.name is required.` },
      {
        path: `/body/members/${index}/role`,
        message: `${item}.role must be one of owner, member.`,
      },
    ]);
  });

  test("its limit on bytes is its own, and the limit on values grows with it", async () => {
    const put = (body) => api.put("/clubs/a").send(body);
    const member = () => ({ name: "A".repeat(40), role: "member" });
    expect((await put(roster(1000, member))).status).toBe(200);
    expect((await put(roster(1001, member))).body.detail).toBe(
      "The body may hold 2000 values at most.",
    );
    expect((await put("{}".padEnd(131_073))).body.detail).toBe("The body may be 128 kB at most.");
    await api.patch("/clubs/a").send(roster(1000, member)).expect(413);
  });
});

test("a new game needs one file", () => {
  const own = `
tags: [{ name: Word Duel }]
x-moves: { strike: { operationId: strike } }
components:
  schemas: { WordDuelRequest: {}, WordDuelOptions: {}, WordDuelState: {}, WordDuelEvent: {} }
`;
  const { paths, components } = build({ "games/word-duel.yaml": own }, [
    ...GAMES,
    { name: "word-duel", title: "Word Duel" },
  ]);
  expect(paths["/games/word-duel/{id}/strike"].post.responses[200]).toEqual({
    $ref: "#/components/responses/WordDuelGame",
  });
  expect(paths["/games/word-duel/{id}/quit"].post.operationId).toBe("quitWordDuel");
  expect(components.schemas.GameName.enum).toContain("word-duel");
  expect(components.schemas.AnyGame.oneOf).toContainEqual({
    $ref: "#/components/schemas/WordDuelGame",
  });
});

test.each([
  ["components: { schemas: { Name: {} } }", "define Name of schemas"],
  ["paths: { /me: { get: {} } }", "define get of /me"],
  ["paths: { /a: { get: { x-refusals: [418] } } }", "with the status 418"],
])("the build refuses %s", (source, message) => {
  expect(() => build({ "resources/more.yaml": source })).toThrow(message);
});
