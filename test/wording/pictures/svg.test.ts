import fc from "fast-check";
import { element, serialize } from "../../../src/wording/pictures/svg";
import { parseXml } from "../../domain/support/xml";

test("any text comes back as it went in, from content and from attributes", () => {
  const unit = fc.constantFrom(..."<>&\"'/= aé😀", "</text>", "&amp;", "]]>", "<!--");
  const property = fc.property(fc.string({ unit }), (text) => {
    const parsed = parseXml(serialize(element("text", { id: text }, text)));
    expect(parsed).toEqual([{ name: "text", attributes: { id: text }, text }]);
  });
  fc.assert(property, { seed: 1 });
});

test("characters that XML forbids are dropped", () => {
  const text = "a\u0000\u001b\ud800b\udc00\ufffe\uffff😀";
  expect(serialize(element("text", { id: text }, text))).toBe('<text id="ab😀">ab😀</text>');
});

test("elements nest, numbers are rounded, and what is absent is left out", () => {
  const group = element("g", { fill: undefined }, [null, [element("circle", { r: 1 / 3 })]]);
  expect(serialize(group)).toBe('<g><circle r="0.33"/></g>');
});

test.each(["<a>", "<a></b>", "<a>&</a>", "<a/><a/>", '<a b="<"/>', "<a>\u0000</a>"])(
  "the tests' own parser rejects %j",
  (document) => expect(() => parseXml(document)).toThrow(),
);
