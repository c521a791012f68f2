import { CORE_SCHEMA, load } from "js-yaml";
import { loadContract } from "../../../src/http/contract/document";

test("the document is read as js-yaml reads it, accents and emoji included", () => {
  const { yaml, document } = loadContract("https://example.org/école");
  expect(JSON.stringify(document)).toMatch(/école.*🟩/su);
  expect(document).toEqual(load(yaml, { schema: CORE_SCHEMA }));
});
