import { resolve } from "../../../src/http/contract/document";

const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"];
const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"];
const RULES = ["pattern", "format", "multipleOf", "uniqueItems", "not", "if", "dependentRequired"];

/** A schema as its plain choices, each of one type, with every `$ref` and `allOf` folded in. */
function choicesOf(document, schema) {
  const { $ref, allOf = [], anyOf, oneOf, ...own } = schema;
  const rules = RULES.filter((key) => key in own).map(
    (key) => `${key} ${JSON.stringify(own[key])}`,
  );
  const values = "const" in own ? [own.const] : own.enum;
  const expand = (part) => choicesOf(document, part);
  return [
    [own.type].flat().map((type) => ({ ...own, type, rules, values })),
    ...($ref ? [expand(resolve(document, { $ref }))] : []),
    ...allOf.map(expand),
    ...[anyOf, oneOf].filter(Boolean).map((parts) => parts.flatMap(expand)),
  ].reduce((all, next) => all.flatMap((a) => next.flatMap((b) => both(a, b))));
}

function both(a, b) {
  if (a.type && b.type && a.type !== b.type) return [];
  const joined = { ...a, ...b, type: a.type ?? b.type, rules: [...a.rules, ...b.rules] };
  joined.values = a.values?.filter((value) => b.values?.includes(value) ?? true) ?? b.values;
  joined.required = [...(a.required ?? []), ...(b.required ?? [])];
  joined.properties = { ...a.properties, ...b.properties };
  for (const key of UPPER_BOUNDS) joined[key] = Math.min(a[key] ?? Infinity, b[key] ?? Infinity);
  for (const key of LOWER_BOUNDS) joined[key] = Math.max(a[key] ?? -Infinity, b[key] ?? -Infinity);
  return [joined];
}

const missing = (wanted = [], found = []) => wanted.filter((one) => !found.includes(one));

/** What a request that fitted `old` could now be refused for. */
function narrowings(old, now) {
  return [
    ...missing(now.required, old.required).map((name) => `now requires ${name}`),
    ...missing(now.rules, old.rules).map((rule) => `has the new rule ${rule}`),
    ...UPPER_BOUNDS.filter((key) => now[key] < (old[key] ?? Infinity)).map(
      (key) => `lowered ${key}`,
    ),
    ...LOWER_BOUNDS.filter((key) => now[key] > (old[key] ?? -Infinity)).map(
      (key) => `raised ${key}`,
    ),
    ...(now.values && !old.values ? ["became an enum"] : []),
    ...(now.additionalProperties === false && old.additionalProperties !== false
      ? ["was closed"]
      : []),
  ];
}

/** Whatever could fail a program written against `released`, in a sentence each. */
export function breaksBetween(released, current) {
  const compared = new Map();

  function schemaBreaks(at, old, now, side) {
    if (!now) return [`${at} is gone`];
    const key = JSON.stringify([old, now, side]);
    if (!compared.has(key)) compared.set(key, compareSchemas("", old, now, side));
    return compared.get(key).map((what) => at + what);
  }

  function compareSchemas(at, old, now, side) {
    const [olds, nows] = [choicesOf(released, old), choicesOf(current, now)];
    const typesOf = (choices) => choices.map(({ type }) => type);
    const newTypes = side === "reply" ? missing(typesOf(nows), typesOf(olds)) : [];
    const lost = olds.flatMap((choice) => {
      const heirs = nows.filter(({ type }) => type === choice.type);
      const found = heirs.map((heir) => choiceBreaks(at, choice, heir, side));
      return found.sort((a, b) => a.length - b.length)[0] ?? [`${at} is no longer ${choice.type}`];
    });
    return [...lost, ...newTypes.map((type) => `${at} may now be ${type}`)];
  }

  function choiceBreaks(at, old, now, side) {
    const own = [
      ...missing(old.values, now.values ?? old.values).map((value) => `lost the value ${value}`),
      ...(side === "request" ? narrowings(old, now) : []),
      ...(side === "reply"
        ? missing(old.required, now.required).map((name) => `may lack ${name}`)
        : []),
    ];
    const inner = [
      ...Object.entries(old.properties ?? {}).map(([name, one]) => [
        name,
        one,
        now.properties?.[name],
      ]),
      ...["items", "additionalProperties"]
        .filter((key) => old.type !== "null" && typeof old[key] === "object")
        .map((key) => [key, old[key], now[key]]),
    ];
    return [
      ...own.map((what) => `${at} ${what}`),
      ...inner.flatMap(([name, was, is]) => schemaBreaks(`${at}/${name}`, was, is, side)),
    ];
  }

  function messageBreaks(at, old, now, side) {
    if (!now) return [`${at} is gone`];
    const [was, is] = [resolve(released, old), resolve(current, now)];
    const headers = missing(Object.keys(was.headers ?? {}), Object.keys(is.headers ?? {}));
    return [
      ...headers.map((name) => `${at} lost the header ${name}`),
      ...Object.entries(was.content ?? {}).flatMap(([type, { schema }]) =>
        schemaBreaks(`${at} ${type}`, schema, is.content?.[type]?.schema, side),
      ),
    ];
  }

  function operationBreaks(old, now) {
    const at = old.operationId;
    if (now?.operationId !== at) return [`${at} is gone`];
    const [was, is] = [inputsOf(released, old), inputsOf(current, now)];
    const required = (inputs) => Object.keys(inputs).filter((name) => inputs[name].required);
    return [
      ...missing(required(is), required(was)).map((name) => `${at} now requires its ${name}`),
      ...Object.entries(was)
        .filter(([, { schema }]) => schema)
        .flatMap(([name, one]) =>
          schemaBreaks(`${at} ${name}`, one.schema, is[name]?.schema, "request"),
        ),
      ...(old.requestBody
        ? messageBreaks(`${at} body`, old.requestBody, now.requestBody, "request")
        : []),
      ...Object.entries(old.responses).flatMap(([status, response]) =>
        messageBreaks(`${at} ${status}`, response, now.responses[status], "reply"),
      ),
    ];
  }

  return [
    ...Object.entries(released.paths).flatMap(([path, operations]) =>
      Object.entries(operations).flatMap(([method, operation]) =>
        operationBreaks(operation, current.paths[path]?.[method]),
      ),
    ),
    ...Object.entries(released.components.schemas).flatMap(([name, schema]) =>
      schemaBreaks(name, schema, current.components.schemas[name], "either"),
    ),
  ];
}

function inputsOf(document, { parameters, requestBody = {}, security = document.security }) {
  const named = parameters
    .map((one) => resolve(document, one))
    .map((one) => [`${one.in} ${one.name}`, one]);
  return {
    ...Object.fromEntries(named),
    body: resolve(document, requestBody),
    token: { required: security.length > 0 && security.every(({ token }) => token) },
  };
}
