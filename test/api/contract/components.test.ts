import { REFUSAL_CODES } from "../../../src/domain/refusal";
import { document } from "../../support/contract";

const { securitySchemes, ...components } = document.components;

test("RefusalCode lists today's codes, and a refusal's code stays an open string", () => {
  const { RefusalCode, Problem } = components.schemas;
  expect(RefusalCode.enum).toEqual(REFUSAL_CODES);
  expect(Problem.properties.code).toEqual({ type: "string", description: expect.any(String) });
});

test("every other component is used", () => {
  const text = JSON.stringify(document);
  const unused = Object.entries(components)
    .flatMap(([section, named]) => Object.keys(named).map((name) => `${section}/${name}`))
    .filter((name) => !text.includes(`"#/components/${name}"`));
  expect(unused).toEqual(["schemas/RefusalCode"]);
});
