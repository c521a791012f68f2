import Ajv from "ajv/dist/2020";
import addFormats from "ajv-formats";
import { loadContract, resolve } from "../../src/http/contract/document";
import { FORMATS } from "../../src/http/contract/formats";

export const { document } = loadContract(null);

/**
 * The published reply schemas are open, so that the API can grow. Here they are closed, so that a
 * field that the document doesn't name fails. The parts of an `allOf` are closed as a whole.
 */
function close(schema, isPart = false) {
  if (isPart && schema.$ref) return close(resolve(document, schema), true);
  const closed = { ...schema };
  for (const keyword of ["items", "additionalProperties"]) {
    if (typeof schema[keyword] === "object") closed[keyword] = close(schema[keyword]);
  }
  for (const keyword of ["oneOf", "anyOf", "allOf"]) {
    closed[keyword] &&= schema[keyword].map((member) => close(member, keyword === "allOf"));
  }
  closed.properties &&= mapValues(schema.properties, close);
  if (!isPart && (schema.properties || schema.allOf)) closed.unevaluatedProperties = false;
  return closed;
}

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

const ajv = addFormats(
  new Ajv({ strict: false, allErrors: true, inlineRefs: false, formats: FORMATS }),
);
ajv.addSchema({ components: { schemas: mapValues(document.components.schemas, close) } }, "api");

export function checkValue(schema, value, what = "The value") {
  const validate = schema.$ref ? ajv.getSchema(`api${schema.$ref}`) : ajv.compile(schema);
  if (validate(value)) return;
  const errors = validate.errors.map(({ instancePath, message, params }) => {
    return `${instancePath} ${message} ${params.unevaluatedProperty ?? ""}`;
  });
  throw new Error(
    `${what} is outside openapi.yaml:\n${errors.join("\n")}\n${JSON.stringify(value)}`,
  );
}

const ROUTES = Object.entries(document.paths)
  .map(([template, operations]) => ({
    pattern: new RegExp(`^${template.replace(/\{\w+\}/g, "[^/]+")}/?$`, "i"),
    operations,
    parameterCount: template.split("{").length - 1,
  }))
  .sort((a, b) => a.parameterCount - b.parameterCount);

export function operationAt(method, url) {
  const route = ROUTES.find(({ pattern }) => pattern.test(url.split("?")[0]));
  return route?.operations[method === "HEAD" ? "get" : method.toLowerCase()];
}

/** Throws unless the status, the content type, the headers and the body are as documented. */
export function checkReply(method, url, { status, headers, text }) {
  const what = `The ${status} to ${method} ${url}`;
  const operation = operationAt(method, url);
  if (method === "OPTIONS" || (!operation && url.startsWith("/docs") && status < 400)) return;

  const isStray = !operation && [400, 404, 405, 429].includes(status);
  const listed = isStray ? document.components.responses.NotFound : operation?.responses[status];
  if (!listed) throw new Error(`${what} is not in openapi.yaml: ${text}`);
  const response = resolve(document, listed);
  for (const name of Object.keys(response.headers ?? {})) {
    if (!headers[name.toLowerCase()]) throw new Error(`${what} lacks the header ${name}`);
  }

  const type = headers["content-type"]?.split(";")[0];
  const isListed = type ? response.content?.[type] : !response.content;
  if (!isListed) throw new Error(`${what} has the undocumented content type ${type}`);
  if (method !== "HEAD" && type?.endsWith("json")) {
    checkValue(response.content[type].schema, JSON.parse(text), what);
  }
}
