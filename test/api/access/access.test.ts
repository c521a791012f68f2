import { document } from "../../support/contract";
import { startParlor } from "../../support/parlor";
import { examplesOf } from "../contract/examples";
import { CALLERS, RULES } from "./rules";
import { aimAt, newSchool } from "./school";

let api, shared;
beforeAll(async () => {
  api = await startParlor();
  shared = await newSchool(api);
});

test("every operation has a row, and every row an operation", () => {
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const rows = Object.keys(RULES).filter((row) => !row.includes(" with "));
  expect(rows.sort()).toEqual(operations.sort());
});

/** "in" for whoever got as far as the rules, or else the status that kept them out. */
async function attempt(school, row, caller, isActing) {
  const [method, path, , option] = row.split(" ");
  const operation = document.paths[path][method.toLowerCase()];
  const [{ body: example, headers }] = examplesOf(operation);
  let { url, body = example } = await aimAt(school, path);
  if (typeof example === "object") body = { ...example, ...body };
  if (option && method === "GET") url += `?${option}=${school.group.id}`;
  else if (option) body = { ...body, [option]: school.group.id };

  const { callers } = school;
  const client = isActing ? callers[caller].actingFor(callers.managed.id) : callers[caller];
  const { status } = await client.send(
    url.endsWith("/events") ? "HEAD" : method,
    url,
    body,
    headers,
  );
  return status < 300 || status === 409 || status === 422 ? "in" : status;
}

function expectedFor(rule, caller, isActing) {
  if (!isActing) return rule[caller];
  if (caller === "owner") return rule.actedFor ?? rule.managed;
  return caller === "none" ? 401 : 403;
}

test.each(Object.entries(RULES))("%s", async (row, rule) => {
  const spoilsSchool = !/^GET|^POST \/(games|players|word-lists)/.test(row);
  const [found, expected] = [{}, {}];
  for (const caller of CALLERS) {
    for (const isActing of [false, true]) {
      const cell = isActing ? `${caller} with Parlor-Player` : caller;
      expected[cell] = expectedFor(rule, caller, isActing);
      const school = spoilsSchool && expected[cell] === "in" ? await newSchool(api) : shared;
      found[cell] = await attempt(school, row, caller, isActing);
    }
  }
  expect(found).toEqual(expected);
});
