import type { IncomingHttpHeaders } from "node:http";
import type { Response } from "express";
import type {
  OpenApiRequest,
  OpenAPIV3,
  ValidationErrorItem,
} from "express-openapi-validator/dist/framework/types";
import { RequestValidator } from "express-openapi-validator/dist/middlewares/openapi.request.validator";
import type { FieldError, Refusal } from "../domain/refusal";
import { type ApiDocument, jsonBodySchema, type Operation } from "./document";

const ERRORS_IN_DETAIL = 5;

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
    const { schemas, parameters, requestBodies } = document.components;
    const components = structuredClone({ schemas, parameters, requestBodies });
    const requestParts: object = { openapi: "3.1.0", paths: {}, components };
    return new RequestValidator(requestParts as OpenAPIV3.DocumentV3_1, {
      allErrors: true,
      strict: false,
      strictNumbers: true,
      validateSchema: false,
      formats: {},
      ajvFormats: { mode: "full" },
    });
  };

  return (operation) => {
    const takesJson = jsonBodySchema(document, operation) !== undefined;
    const requestBody = takesJson ? operation.requestBody : undefined;
    const schema = structuredClone({ parameters: operation.parameters, requestBody });

    return ({ params, query, headers, body }) => {
      const request = {
        // With no query string to look at, it lets `+` and `:` stand in values.
        originalUrl: "/",
        // Whatever the body came as, it has been read into JSON's values.
        headers: { ...headers, "content-type": "application/json" },
        openapi: { expressRoute: operation.operationId, pathParams: params, schema },
        params,
        query,
        body,
      };
      try {
        validator ??= create();
        void validator.validate(
          request as unknown as OpenApiRequest,
          {} as Response,
          () => undefined,
        );
        return null;
      } catch (error) {
        if (!isRejection(error)) throw error;
        return explain(error.errors);
      }
    };
  };
}

function isRejection(error: unknown): error is { errors: ValidationErrorItem[] } {
  return error instanceof Object && "errors" in error && "status" in error && error.status === 400;
}

function explain(items: readonly ValidationErrorItem[]): Refusal {
  const complaints = new Map<string, Set<string>>();
  for (const item of items) {
    if (item.errorCode?.startsWith("anyOf")) continue;
    complaints.set(
      item.path,
      (complaints.get(item.path) ?? new Set<string>()).add(complaintOf(item)),
    );
  }
  const errors = [...complaints].map(([path, found]): FieldError => {
    const field = path.split("/").slice(2).join("/") || "The body";
    return { path, message: `${field} ${[...found].join(", or ")}.` };
  });
  const detail = errors
    .slice(0, ERRORS_IN_DETAIL)
    .map(({ message }) => message)
    .join(" ");
  return { refused: "invalid-request", detail, errors };
}

function complaintOf({ errorCode = "", message }: ValidationErrorItem): string {
  const [keyword] = errorCode.split(".");
  if (keyword === "required") return "is required";
  if (keyword === "additionalProperties") return "is not a known field here: leave it out";
  if (keyword === "pattern")
    return message.includes("\\S") ? "must not be blank" : "must not hold control characters";
  if (message.startsWith("Unknown query"))
    return "is not a known query parameter here: leave it out";
  if (message.startsWith("Empty value")) return "is empty: give it a value or leave it out";
  return message
    .replace("must be equal to one of the allowed values:", "must be one of")
    .replace('must match format "date"', "must be a date such as 2026-12-25")
    .replace(/^must be (?=integer|object|array)/, "must be an ")
    .replace(/^must be (?=string|number|boolean)/, "must be a ")
    .replace("NOT", "not");
}
