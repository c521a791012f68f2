import { jsonBodySchema, resolve } from "../../../src/http/contract/document";
import { document } from "../../support/contract";
import { asMultipart, listFile } from "./lists";
import { damage, mutate, ODD_TEXTS, oddValue, valueFor } from "./values";

export const OPERATIONS = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method })),
);

const HEADERS = {
  Accept: ["text/plain", "text/html", "*/*;q=0", "text/*;q=x", "image/svg+xml"],
  Authorization: ["Bearer", "Bearer parlor_wrong", "Basic YTpi"],
  "Content-Type": [
    "application/json",
    "text/plain; charset=utf-16",
    "application/xml",
    "multipart/form-data; boundary=",
    ";",
  ],
  "Content-Encoding": ["gzip", "identity"],
  "If-None-Match": ["*", '"1"'],
  "If-Match": ['"999"', ","],
  "Idempotency-Key": ["one", "k".repeat(256)],
  "Last-Event-ID": ["0", "-1", "1.5", "2147483647", "0x10"],
  "X-Forwarded-For": ["192.0.2.1", ",", "[::1]:x", "fe80::1%eth0", "::ffff:192.0.2.1"],
  "Parlor-Player": ["", "0".repeat(30)],
  "X-Request-Id": ["id"],
  Origin: ["null"],
  Range: ["bytes=9-1"],
  Cookie: ["a=%"],
};
const BAD_ESCAPES = ["%", "%ff", "%c0%af", "%ed%a0%80", "%2f", "[a]", "[]"];

const textOf = (value) => (typeof value === "object" ? JSON.stringify(value) : String(value));
const escape = (value) => encodeURIComponent(textOf(value).toWellFormed());
const asHeader = (value) =>
  Buffer.from(textOf(value))
    .toString("latin1")
    .replace(/[^ -~\x80-\xff]/g, "");
const asForm = (pairs) => pairs.map(([name, value]) => `${name}=${value}`).join("&");

/** A request that the document allows, aimed at things that exist. */
function draft(dice, operation, { id, token, known, body }) {
  const request = {
    id,
    token,
    method: operation.method.toUpperCase(),
    segments: [],
    query: [],
    headers: {},
  };
  if (token) request.headers.Authorization = `Bearer ${token}`;
  for (const { name, in: place, schema } of operation.parameters.map((one) =>
    resolve(document, one),
  )) {
    const value = valueFor(dice, schema, name, known);
    if (place === "path") request.segments.push([name, escape((name === "id" && id) || value)]);
    else if (place === "query" && dice.percent(20)) request.query.push([name, escape(value)]);
    else if (place === "header" && dice.percent(10)) request.headers[name] = asHeader(value);
  }
  const schema = jsonBodySchema(document, operation);
  if (schema) request.body = body ?? valueFor(dice, schema, "", known);
  else if (operation.requestBody) request.file = listFile(dice);
  return request;
}

const someSegment = (dice, { segments }) => (segments.length > 0 ? dice.pick(segments) : []);

const MUTATIONS = [
  (dice, request) => (request.body = mutate(dice, request.body)),
  (dice, request) => (request.body = mutate(dice, request.body)),
  (_dice, request) => (request.isDamaged = true),
  (dice, request) =>
    (request.method = dice.pick(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"])),
  (dice, request) => (someSegment(dice, request)[1] = escape(oddValue(dice))),
  (dice, request) => (someSegment(dice, request)[1] += dice.pick([...BAD_ESCAPES, "/", "/x"])),
  (dice, request) => request.query.push([escape(dice.pick(ODD_TEXTS)), escape(oddValue(dice))]),
  (dice, request, { parameters }) => {
    if (parameters.length === 0) return;
    const { name } = resolve(document, dice.pick(parameters));
    const suffix = dice.percent(15) ? dice.pick(BAD_ESCAPES) : "";
    request.query.push([
      name + suffix,
      dice.percent(15) ? dice.pick(BAD_ESCAPES) : escape(oddValue(dice)),
    ]);
  },
  (dice, request) => {
    const [name, values] = dice.pick(Object.entries(HEADERS));
    request.headers[name] = dice.percent(60) ? dice.pick(values) : asHeader(oddValue(dice));
  },
];

function encodeBody(dice, { body, file, headers }) {
  if (file && dice.percent(70)) return file;
  if (file) {
    headers["Content-Type"] ??= "multipart/form-data; boundary=cut";
    return asMultipart(dice, file);
  }
  if (body === undefined) return undefined;
  if (dice.percent(80) || body === null) return Buffer.from(JSON.stringify(body));
  const pairs = Object.entries(body).flatMap(([name, value]) =>
    [value].flat().map((item) => [escape(name), escape(item)]),
  );
  return Buffer.from(asForm(pairs));
}

/** Three requests in five are left as the document allows, and the others are mutated. */
export function requestFor(dice, operation, cast) {
  const request = draft(dice, operation, cast);
  while (dice.percent(40)) dice.pick(MUTATIONS)(dice, request, operation);

  // A long poll would hold the run up.
  const isPoll =
    operation.parameters.some((one) => resolve(document, one).name === "wait") &&
    request.query.some(([name]) => name === "after" || name === "wait");
  const query = isPoll
    ? [...request.query.filter(([name]) => name !== "wait"), ["wait", 0.001]]
    : request.query;
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) =>
    new Map(request.segments).get(name),
  );
  const bytes = encodeBody(dice, request);
  return {
    ...request,
    target: query.length > 0 ? `${path}?${asForm(query)}` : path,
    bytes: bytes && request.isDamaged ? damage(dice, bytes) : bytes,
  };
}
