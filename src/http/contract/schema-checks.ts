import express, { type Request } from "express";
import { error, middleware } from "express-openapi-validator";
import {
  type ApiDocument,
  jsonBodySchema,
  type Operation,
  parametersOf,
  resolve,
  type Schema,
} from "./document";
import { FORMATS } from "./formats";

/** The parts of a request, read into JSON's values. */
export interface Input {
  readonly params: object;
  readonly query: object;
  readonly headers: object;
  readonly body: unknown;
}

export interface Fault {
  /** A pointer into the input, such as `/body/letter`. */
  readonly path: string;
  /** Starts with the keyword that the value broke, as in `maxLength.openapi.validation`. */
  readonly errorCode?: string;
}

type CheckSchemas = (input: Input) => Promise<Fault[]>;

type Steps = ReturnType<typeof middleware>;

const mediaTypeOf = ({ operationId }: Operation) => `application/x.${operationId.toLowerCase()}`;

/**
 * Has express-openapi-validator check a request against its operation's schemas.
 *
 * This is not how its README uses it. The middleware compiles the pattern of each path that it tries
 * on every request. Even with one validator for each area of the document, sending it the real request
 * raised the CPU time of a move from 200 to 284 µs, which is 30% fewer moves a second.
 *
 * So there is one validator, with one path. An input is posted to it whole, under a media type that
 * stands for its operation, and only the last step of the middleware runs each time. That rests on
 * the order of the steps, which is why package.json names an exact version.
 */
export function createSchemaChecks(document: ApiDocument): (operation: Operation) => CheckSchemas {
  const app = express();
  let steps: Steps | undefined;

  // The steps before the last only note the route on the request, so they run once for an operation.
  async function prepare(operation: Operation): Promise<CheckSchemas> {
    steps ??= createMiddleware(document);
    const [routing, checking] = [steps.slice(0, -1), steps.slice(-1)];
    const routed: Partial<Request> = {
      app,
      method: "POST",
      originalUrl: "/",
      baseUrl: "",
      path: "/",
      params: {},
      query: {},
      headers: { "content-type": mediaTypeOf(operation) },
      body: undefined,
    };
    await faultsFrom(routing, routed as Request);
    return (body) => faultsFrom(checking, { ...routed, body } as Request);
  }

  return (operation) => {
    let prepared: CheckSchemas | undefined;
    return (input) =>
      prepared ? prepared(input) : prepare(operation).then((check) => (prepared = check)(input));
  };
}

function faultsFrom(steps: Steps, request: Request): Promise<Fault[]> {
  return new Promise((settle, reject) => {
    let index = 0;
    function next(failure?: unknown): void {
      if (failure instanceof error.BadRequest) {
        const faults: Fault[] = failure.errors;
        return settle(faults.map((one) => ({ ...one, path: one.path.slice("/body".length) })));
      }
      if (failure) return reject(new Error("The validator failed", { cause: failure }));
      const step = steps[index++];
      if (step) step(request, express.response, next);
      else settle([]);
    }
    next();
  });
}

function createMiddleware(document: ApiDocument) {
  const content = Object.values(document.paths)
    .flatMap((operations) => Object.values(operations))
    .map(
      (one) =>
        [mediaTypeOf(one), { schema: inlined(document, inputSchema(document, one)) }] as const,
    );
  const apiSpec: object = {
    openapi: "3.1.0",
    paths: { "/": { post: { requestBody: { content: Object.fromEntries(content) } } } },
  };
  return middleware({
    apiSpec: apiSpec as Parameters<typeof middleware>[0]["apiSpec"],
    validateRequests: { allErrors: true },
    ajvFormats: { mode: "full" },
    formats: FORMATS,
    validateApiSpec: false,
    validateSecurity: false,
    fileUploader: false,
  });
}

// The validator copies its list of faults at each reference, which is slow for a long, bad array.
function inlined(document: ApiDocument, part: unknown): unknown {
  if (typeof part !== "object" || part === null) return part;
  if (Array.isArray(part)) return part.map((item) => inlined(document, item));
  const { $ref, ...own }: Schema = part;
  const entries = Object.entries(own).map(
    ([key, value]) => [key, inlined(document, value)] as const,
  );
  const rest = Object.fromEntries(entries);
  return $ref ? { allOf: [inlined(document, resolve(document, { $ref })), rest] } : rest;
}

/** Describes the whole `Input` of an operation. */
export function inputSchema(document: ApiDocument, operation: Operation): Schema {
  function part(place: string): Schema {
    const parameters = parametersOf(document, operation, place);
    return {
      required: parameters.filter(({ required }) => required).map(({ name }) => name),
      properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    };
  }
  const body = jsonBodySchema(document, operation) ?? {};
  return {
    properties: { params: part("path"), query: part("query"), headers: part("header"), body },
  };
}
