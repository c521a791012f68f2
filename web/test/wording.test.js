import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import ts from "typescript";

const sources = readdirSync("src", { recursive: true })
  .filter((file) => /\.tsx?$/.test(file) && !file.includes(".generated."))
  .map((file) => [file, readFileSync(`src/${file}`, "utf8")]);

const PROSE = /^[A-Z][a-z']+([ ,.!?…]|$)|[a-z] [a-z]+[.!?]|^ [a-z]{2,}( |$)/;
// The product's name, HTTP's words, and an error that nobody is shown.
const NOT_TRANSLATED =
  /^(Parlor|Date|Accept|Authorization|Bearer |Secure|The call was given up\.)$/;
const READ_ATTRIBUTE = /^(aria-label|label|title|placeholder|alt)$/;

/** Words outside the catalogue, and messages that are said as a module loads. */
function faultsIn([file, source]) {
  const faults = [];
  function visit(node) {
    if (ts.isTypeNode(node)) return;
    const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
    const attribute =
      node.parent && ts.isJsxAttribute(node.parent) ? node.parent.name.getText() : "";
    const isRead = ts.isJsxText(node) || (isText && READ_ATTRIBUTE.test(attribute));
    const hasWords = isRead ? /\p{L}/u.test(node.text) : isText && PROSE.test(node.text);
    const isClassName = ts.findAncestor(
      node,
      (one) => ts.isJsxAttribute(one) && one.name.getText() === "class",
    );
    const isSaid = ts.isCallExpression(node) && /^say(Rich)?$/.test(node.expression.getText());
    const isStray =
      hasWords &&
      !isClassName &&
      !NOT_TRANSLATED.test(ts.isJsxText(node) ? node.text.trim() : node.text);
    if (isStray || (isSaid && !ts.findAncestor(node, ts.isFunctionLike)))
      faults.push(`${file}: ${node.getText()}`);
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true));
  return faults;
}

test("all words are in the catalogue, and none is said as a module loads", () => {
  assert.deepEqual(sources.flatMap(faultsIn), []);
});

test("the check finds each kind of fault", () => {
  for (const source of ["<p>hello</p>", '<a title="go" />', "confirm(`Erase ${x}?`)", 'say("a")']) {
    assert.equal(faultsIn(["sample.tsx", source]).length, 1, source);
  }
});

test("every key is used", () => {
  const keys = Object.keys(JSON.parse(readFileSync("src/locales/en.json", "utf8")));
  assert.deepEqual(
    keys.filter((key) => !sources.some(([, source]) => source.includes(`"${key}"`))),
    [],
  );
});
