import type { IncomingHttpHeaders } from "node:http";
import type { Response } from "express";
import type {
  OpenApiRequest,
  OpenAPIV3,
  ValidationErrorItem,
} from "express-openapi-validator/dist/framework/types";
import { RequestValidator } from "express-openapi-validator/dist/middlewares/openapi.request.validator";
import type { Refusal } from "../domain/refusal";
import { explain } from "./complaints";
import { type ApiDocument, jsonBodySchema, type Operation, resolve } from "./document";

/** The parts of a request. Validating turns the query's numbers and booleans into values. */
export interface Input {
  readonly params: object;
  readonly query: object;
  readonly headers: IncomingHttpHeaders;
  readonly body: unknown;
}

export type Validate = (input: Input) => Refusal | null;

/**
 * Uses express-openapi-validator's request check without its middleware, which compiles a pattern
 * for every path on every request to find the operation that Express has found already. That reaches
 * inside the package, so its version is pinned.
 */
export function createValidator(document: ApiDocument): (operation: Operation) => Validate {
  let validator: RequestValidator | undefined;
  // It writes to its document, and compiles all of it that it is given.
  const create = () => {
    const { schemas, parameters } = document.components;
    const components = structuredClone({ schemas, parameters });
    const requestParts: object = { openapi: "3.1.0", paths: {}, components };
    return new RequestValidator(requestParts as OpenAPIV3.DocumentV3_1, {
      allErrors: true,
      // It would stop at the first one, so `checkQuery` looks for them instead.
      allowUnknownQueryParameters: true,
      strict: false,
      strictNumbers: true,
      validateSchema: false,
      formats: {},
      ajvFormats: { mode: "full" },
    });
  };

  return (operation) => {
    const takesJson = jsonBodySchema(document, operation) !== undefined;
    // It lets any body through if the request body is a reference.
    const requestBody = takesJson ? resolve(document, operation.requestBody ?? {}) : undefined;
    const schema = structuredClone({ parameters: operation.parameters, requestBody });
    const queryNames = operation.parameters
      .map((parameter) => resolve(document, parameter))
      .flatMap((parameter) => (parameter.in === "query" ? [parameter.name] : []));

    return ({ params, query, headers, body }) => {
      const strays = checkQuery(query, queryNames);
      const request = {
        // With no query string to look at, it lets `+` and `:` stand in values.
        originalUrl: "/",
        // Whatever the body came as, it has been read into JSON's values.
        headers: { ...headers, "content-type": "application/json" },
        openapi: { expressRoute: operation.operationId, pathParams: params, schema },
        params,
        // It would read a stray such as `limit[]` as a parameter that it knows.
        query: strays.length > 0 ? without(query, strays) : query,
        body,
      };
      try {
        validator ??= create();
        void validator.validate(
          request as unknown as OpenApiRequest,
          {} as Response,
          () => undefined,
        );
        return strays.length > 0 ? explain(strays) : null;
      } catch (error) {
        if (!isRejection(error)) throw error;
        return explain([...strays, ...error.errors]);
      }
    };
  };
}

/** What no schema says about a query. */
function checkQuery(query: object, names: readonly string[]): ValidationErrorItem[] {
  return Object.entries(query).flatMap(([name, value]) => {
    const complain = (message: string) => [{ path: `/query/${name}`, message }];
    if (!names.includes(name)) return complain("is not a known query parameter here: leave it out");
    if (value === "") return complain("is empty: give it a value or leave it out");
    // Decoding has put this in place of bytes that were not UTF-8.
    return String(value).includes("\uFFFD") ? complain("must be UTF-8") : [];
  });
}

function without(query: object, strays: readonly ValidationErrorItem[]): object {
  const paths = new Set(strays.map(({ path }) => path));
  return Object.fromEntries(Object.entries(query).filter(([name]) => !paths.has(`/query/${name}`)));
}

function isRejection(error: unknown): error is { errors: ValidationErrorItem[] } {
  return error instanceof Object && "errors" in error && "status" in error && error.status === 400;
}
