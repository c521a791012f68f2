import type { IncomingHttpHeaders } from "node:http";
import type {
  OpenAPIV3,
  ValidationErrorItem,
} from "express-openapi-validator/dist/framework/types";
import { RequestValidator } from "express-openapi-validator/dist/middlewares/openapi.request.validator";
import { ContentType } from "express-openapi-validator/dist/middlewares/util";
import { type ApiDocument, jsonBodySchema, type Operation, resolve } from "./document";

/** The parts of a request. Checking turns the query's numbers and booleans into values. */
export interface Input {
  readonly params: object;
  readonly query: object;
  readonly headers: IncomingHttpHeaders;
  readonly body: unknown;
}

export type Fault = ValidationErrorItem;
type SchemaCheck = (input: Input) => Fault[];

type Middleware = (request: object, response: null, next: () => void) => void;
interface Compiler {
  buildMiddleware(route: string, schema: object, type: ContentType, cacheKey: string): Middleware;
}

// Whatever a body came as, it has been read into JSON's values.
const JSON_TYPE = ContentType.fromString("application/json");
// Every parameter is a plain value, so none needs its style parsed on each request.
const NOTHING_TO_PARSE = { expressRoute: "", pathParams: {}, schema: { parameters: [] } };

/**
 * Calls express-openapi-validator's request check directly. Its middleware compiles a pattern for
 * every path on every request, to find the operation that Express has found already. This reaches
 * inside the package, so its version is pinned.
 */
export function createSchemaChecks(document: ApiDocument): (operation: Operation) => SchemaCheck {
  let compiler: Compiler | undefined;

  function compile(operation: Operation): Middleware {
    const takesJson = jsonBodySchema(document, operation) !== undefined;
    // It lets any body through if the request body is a reference.
    const requestBody = takesJson ? resolve(document, operation.requestBody ?? {}) : undefined;
    const { operationId, parameters } = operation;
    const schema = structuredClone({ parameters, requestBody });
    compiler ??= createCompiler(document);
    return compiler.buildMiddleware(operationId, schema, JSON_TYPE, operationId);
  }

  return (operation) => {
    let check: Middleware | undefined;
    return ({ params, query, headers, body }) => {
      const request = {
        // With no query string to look at, it lets `+` and `:` stand in values.
        originalUrl: "/",
        openapi: NOTHING_TO_PARSE,
        params,
        query,
        // A copy, since it would turn a header into a number too.
        headers: { ...headers },
        body,
      };
      try {
        check ??= compile(operation);
        check(request, null, () => undefined);
        return [];
      } catch (error) {
        if (!isRejection(error)) throw error;
        return error.errors;
      }
    };
  };
}

function createCompiler({ components: { schemas, parameters } }: ApiDocument): Compiler {
  // It writes to its document, and compiles all of it that it is given.
  const components = structuredClone({ schemas, parameters });
  const requestParts: object = { openapi: "3.1.0", paths: {}, components };
  return new RequestValidator(requestParts as OpenAPIV3.DocumentV3_1, {
    allErrors: true,
    // It would stop at the first one, so they are looked for beforehand.
    allowUnknownQueryParameters: true,
    strict: false,
    strictNumbers: true,
    validateSchema: false,
    formats: {},
    ajvFormats: { mode: "full" },
  }) as unknown as Compiler;
}

function isRejection(error: unknown): error is { errors: Fault[] } {
  return error instanceof Object && "errors" in error && "status" in error && error.status === 400;
}
