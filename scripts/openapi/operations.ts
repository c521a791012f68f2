import type { Components, Operation, Parameter, PathItem, Source } from "./source";

interface ReplySource {
  readonly $ref?: string;
  readonly content?: Readonly<Record<string, { readonly example?: { readonly status?: number } }>>;
}

/** A path's operations in full, with all that follows from their shape, their path and their file. */
export function completeOperations(
  path: string,
  { parameters: pathParameters = [], ...operations }: PathItem,
  file: Source,
  components: Components,
): Record<string, Operation> {
  function complete(
    method: string,
    { "x-refusals": listed = [], ...operation }: Operation,
  ): Operation {
    const {
      operationId,
      tags,
      summary,
      description,
      security,
      parameters = [],
      ...rest
    } = operation;
    const statuses = [
      ...[400, 401, 403, 429, 503],
      ...(path.includes("{") ? [404] : []),
      ...(operation.requestBody ? [413, 415] : []),
      ...(method === "post" ? [409, 422] : []),
      ...listed,
    ];
    const refusals = statuses.map((status) => [status, refusal(status, components)] as const);
    const { responses, ...request } = rest;
    return {
      operationId,
      tags: tags ?? file.tags?.slice(0, 1).map(({ name }) => name),
      summary,
      description,
      security: withActing(security ?? file.security),
      parameters: withUsual(
        [...pathParameters, ...parameters],
        [
          ...(method === "post" ? ["IdempotencyKey"] : []),
          ...(offersText(operation, components) ? ["Format"] : []),
          "Locale",
        ],
        components,
      ),
      ...request,
      responses: { ...Object.fromEntries(refusals), ...responses },
    };
  }

  return Object.fromEntries(
    Object.entries(operations).map(([method, operation]) => [method, complete(method, operation)]),
  );
}

/** Whether a reply other than a refusal comes both as JSON and as text. */
function offersText({ responses = {} }: Operation, components: Components): boolean {
  return Object.values(responses as Record<string, ReplySource>).some((reply) => {
    const name = reply.$ref?.split("/").at(-1);
    const { content = {} }: ReplySource = name ? (components.responses?.[name] ?? {}) : reply;
    return "application/json" in content && "text/plain" in content;
  });
}

/** Adds the usual parameters, but for one whose name the operation has taken for its own. */
function withUsual(
  own: readonly Parameter[],
  usual: readonly string[],
  { parameters = {} }: Components,
): Parameter[] {
  const nameOf = ({ $ref, name }: Parameter): string | undefined =>
    $ref ? nameOf(parameters[$ref.split("/").at(-1) ?? ""] ?? {}) : name;
  const added = usual.map((name) => ({ $ref: `#/components/parameters/${name}` }));
  return [...own, ...added.filter((one) => !own.map(nameOf).includes(nameOf(one)))];
}

function refusal(status: number, { responses = {} }: Components): object {
  const found = Object.entries<ReplySource>(responses).find(
    ([, { content }]) => content?.["application/problem+json"]?.example?.status === status,
  );
  if (!found) throw new Error(`No refusal in openapi/ has an example with the status ${status}`);
  return { $ref: `#/components/responses/${found[0]}` };
}

/** Wherever a token is needed, an owner may send theirs for a managed member. */
function withActing(security: Operation["security"]): Operation["security"] {
  return security?.length ? [...security, { token: [], actingFor: [] }] : security;
}
