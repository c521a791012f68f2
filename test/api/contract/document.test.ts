import { load } from "js-yaml";
import { message } from "../../../src/domain/message";
import { REFUSAL_CODES, refuse } from "../../../src/domain/refusal";
import { ENGINES } from "../../../src/domain/games/registry";
import { jsonBodySchema, METHODS, needsToken, resolve } from "../../../src/http/contract/document";
import { refusalReply } from "../../../src/http/response/problems";
import { english } from "../../../src/wording/say";
import { checkValue, document } from "../../support/contract";
import { startParlor } from "../../support/parlor";
import { badFields, GAMES, outcome } from "../../support/playing";
import { examplesOf, stageFor } from "./examples";

const OPERATIONS = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    path,
    method: method.toUpperCase(),
    ...operation,
  })),
);

let api, bystander;
beforeAll(async () => {
  api = await startParlor();
  bystander = await api.newPlayer();
});

const withUnknownIds = (path) => path.replace("{game}", "hangman").replace(/\{\w+\}/g, "unknown");

test("operation ids are unique", () => {
  expect(new Set(OPERATIONS.map(({ operationId }) => operationId)).size).toBe(OPERATIONS.length);
});

describe.each(OPERATIONS)("$method $path", (operation) => {
  const { method, path, responses, requestBody } = operation;

  test("has an id, a summary and its refusals", () => {
    expect(operation.operationId).toMatch(/^[a-z]\w+$/);
    expect(operation.summary).toMatch(/^[A-Z]/);
    const refusals = [400, 401, 429, 503];
    if (path.includes("{")) refusals.push(404);
    if (requestBody) refusals.push(413, 415);
    if (method === "POST" && /^\/games\/.*\{id\}/.test(path)) refusals.push(403, 409, 412, 422);
    expect(Object.keys(responses).map(Number)).toEqual(expect.arrayContaining(refusals));
  });

  test("works with each of its examples as it stands, and HEAD works if GET does", async () => {
    for (const { body: example, headers } of examplesOf(operation)) {
      expect(example === undefined).toBe(!requestBody);
      const { player, url, body } = await stageFor(api, operation, example);
      // A stream never ends, so only its head is asked for.
      const isStream = responses[200]?.content?.["text/event-stream"];
      const reply = await player.send(isStream ? "HEAD" : method, url, body, headers);
      // Every game has the host's calls, but a turn of Tic-tac-toe can't pass.
      const isNeverInOrder = operation.operationId === "skipTicTacToe";
      expect(outcome(reply)).toMatch(isNeverInOrder ? /^409 action-not-allowed$/ : /^20[014]$/);
      if (url !== "/dictionary?length=4")
        expect(reply.headers["cache-control"]).toContain("no-store");
      if (method !== "GET") continue;

      const head = await player.send("HEAD", url);
      expect(head).toMatchObject({ status: 200, text: "" });
      for (const name of ["content-type", "content-length", "etag"]) {
        expect(head.headers[name]).toBe(reply.headers[name]);
      }
    }
  });

  test("refuses a field or a query parameter that it doesn't know", async () => {
    const url = withUnknownIds(path);
    const takesJson = jsonBodySchema(document, operation) !== undefined;
    const reply = await bystander.send(
      method,
      `${url}?stray=1`,
      takesJson ? { stray: 1 } : undefined,
    );
    expect(badFields(reply)).toContain("/query/stray");
    expect(badFields(reply).includes("/body/stray")).toBe(takesJson);
  });

  test("refuses a wrong token", async () => {
    const url = withUnknownIds(path);
    const reply = await api.send(method, url, undefined, { Authorization: "Bearer wrong" });
    expect(outcome(reply)).toBe("401 unauthorized");
    if (needsToken(operation))
      expect(outcome(await api.send(method, url))).toBe("401 unauthorized");
  });
});

test.each(Object.entries(document.paths))(
  "%s refuses other methods, with Allow",
  async (path, methods) => {
    const other = METHODS.findLast((method) => !methods[method]);
    const reply = await api.send(other.toUpperCase(), withUnknownIds(path));
    const allowed = Object.keys(methods).map((method) => method.toUpperCase());
    expect(outcome(reply)).toBe("405 method-not-allowed");
    expect(reply.headers.allow.split(", ").sort()).toEqual(
      [...allowed, ...(methods.get ? ["HEAD"] : [])].sort(),
    );
  },
);

test.each(ENGINES)("$name has all of its paths, and no others", (engine) => {
  const { name, actions, words } = engine;
  const seating = ["start", "leave", "skip", "cancel"];
  const posts = [...actions, "hint", "quit", "rematch", "join", ...seating].map(
    (action) => `POST /{id}/${action}`,
  );
  const gets = ["", "/history", "/events", "/image.svg", ...(words ? ["/share"] : [])].map(
    (ending) => `GET /{id}${ending}`,
  );
  const documented = OPERATIONS.filter(({ path }) => path.split("/")[2] === name).map(
    ({ method, path }) => `${method} ${path.replace(`/games/${name}`, "")}`,
  );
  expect(documented.sort()).toEqual(["POST ", ...posts, ...gets].sort());
  expect(document.components.schemas.GameName.enum).toEqual(GAMES);
});

const REFUSALS = Object.values(document.components.responses).flatMap(
  ({ description, content }) => {
    const problem = content["application/problem+json"];
    return problem ? [{ description, ...problem }] : [];
  },
);

const ANY_DETAIL = message("share.not-over");

test.each(REFUSAL_CODES)("the code %s is documented under its status", (code) => {
  const { status } = refusalReply(refuse(code, ANY_DETAIL), english);
  // 405 belongs to no operation, so the introduction tells of it.
  const { description } =
    status === 405 ? document.info : REFUSALS.find(({ example }) => example.status === status);
  expect(description).toContain(`\`${code}\``);
});

test.each(REFUSALS)(
  "the example of a $example.status is what the server would send",
  ({ schema, example }) => {
    checkValue(schema, example);
    expect(refusalReply(refuse(example.code, ANY_DETAIL), () => example.detail).json).toEqual(
      example,
    );
  },
);

test("no body is a multipart form among other types, which Orval can't compile", () => {
  const mixed = OPERATIONS.filter(({ requestBody = {} }) => {
    const types = Object.keys(resolve(document, requestBody).content ?? {});
    return types.length > 1 && types.includes("multipart/form-data");
  });
  expect(mixed.map(({ operationId }) => operationId)).toEqual([]);
});

test("no word is broken by a folded line", () => {
  expect(JSON.stringify(document).match(/\w+- \w+/g)).toBeNull();
});

test("the published reply schemas are open, so that the API can grow", () => {
  const closed = Object.entries(document.components.schemas).filter(([, schema]) =>
    /"(additional|unevaluated)Properties":false/.test(JSON.stringify(schema)),
  );
  expect(closed.map(([name]) => name).filter((name) => !/(Request|Move)$/.test(name))).toEqual([]);
});

test("/ links to the rest, and sends a browser to the docs", async () => {
  const { links } = (await api.get("/")).body;
  expect(Object.values(links)).toEqual(
    expect.arrayContaining(["/docs", "/games", "/openapi.json", "/health"]),
  );
  const browsing = await api.get("/", { Accept: "text/html,*/*;q=0.8" });
  expect(browsing).toMatchObject({ status: 302, headers: { location: "/docs" } });
  expect((await api.get("/docs")).text).toContain("swagger-ui");
  expect((await api.send("HEAD", "/docs")).status).toBe(200);
});

test("the document is served as JSON and as YAML", async () => {
  expect((await api.get("/openapi.json")).body).toEqual(document);
  expect(load((await api.get("/openapi.yaml")).text)).toEqual(document);
});

describe("a page on another origin", () => {
  const Origin = "https://page.example";
  const listed = (header) => header.toLowerCase().split(/, ?/);

  test("may send every header of the contract", async () => {
    const parameters = Object.values(document.components.parameters).filter(
      (one) => one.in === "header",
    );
    const names = ["Authorization", "Content-Type", ...parameters.map(({ name }) => name)].join(
      ",",
    );
    const { status, headers } = await api.send("OPTIONS", "/me", undefined, {
      Origin,
      "Access-Control-Request-Method": "DELETE",
      "Access-Control-Request-Headers": names,
    });
    expect(status).toBe(204);
    expect(listed(headers["access-control-allow-headers"])).toEqual(listed(names));
    expect(listed(headers["access-control-allow-methods"])).toEqual([
      "get",
      "head",
      "post",
      "put",
      "patch",
      "delete",
    ]);
  });

  test.each(["/health", "/me", "/players", "/nowhere", "/games/hangman/%E0"])(
    "may read the reply to %s",
    async (path) => {
      const { headers } = await api.get(path, { Origin });
      expect(headers["access-control-allow-origin"]).toBe("*");
      expect(listed(headers["access-control-expose-headers"])).toEqual(
        expect.arrayContaining(["allow", "date", "etag", "location", "retry-after"]),
      );
    },
  );

  test("is let in only if PARLOR_CORS_ORIGINS names it", async () => {
    const strict = await startParlor({
      env: { PARLOR_CORS_ORIGINS: `https://first.example, ${Origin}` },
    });
    const { headers } = await strict.get("/health", { Origin });
    expect(headers["access-control-allow-origin"]).toBe(Origin);
    expect(listed(headers.vary)).toEqual(expect.arrayContaining(["accept", "origin"]));
    const stranger = await strict.get("/health", { Origin: "https://other.example" });
    expect(stranger.headers["access-control-allow-origin"]).toBeUndefined();
  });
});

test("every parameter is a plain value, since no request has a parameter's style parsed", () => {
  const parameters = OPERATIONS.flatMap(({ parameters }) => parameters ?? []);
  const types = parameters.map((one) => resolve(document, resolve(document, one).schema).type);
  expect(types.filter((type) => !/^(string|integer|number|boolean)$/.test(type))).toEqual([]);
});
