import { nameKeyOf } from "../../domain/letters/names";
import { loadContract } from "../../http/contract/document";
import { createSchemaChecks } from "../../http/contract/schema-checks";

/** Holds a name to the schema that `POST /players` does. */
export async function checkName(name: string): Promise<void> {
  const { document } = loadContract(null);
  const operation = document.paths["/players"]?.post;
  const input = { params: {}, query: {}, headers: {}, body: { name } };
  if (operation && (await createSchemaChecks(document)(operation)(input)).length === 0) return;
  throw new Error(
    "A name needs a visible character, and has at most 40, with no control characters.",
  );
}

/** Those whose name holds the text, whatever its case and accents. */
export async function* named<Item extends { readonly name: string }>(
  pages: AsyncIterable<readonly Item[]>,
  text?: string,
): AsyncGenerator<Item> {
  const key = text && nameKeyOf(text);
  for await (const page of pages) {
    yield* key ? page.filter(({ name }) => nameKeyOf(name).includes(key)) : page;
  }
}
