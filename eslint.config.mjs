import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** Keeps imports pointing one way: http → services → storage, words → domain, and http → wording → domain. */
function layer(folder, higherFolders, otherPatterns = []) {
  const upward = {
    regex: `^(\\.\\./)+(${higherFolders.join("|")})(/|$)`,
    message: `src/${folder} may not import from there: see docs/architecture.md.`,
  };
  return {
    files: [`src/${folder}/**`],
    rules: { "no-restricted-imports": ["error", { patterns: [upward, ...otherPatterns] }] },
  };
}

const PURE = "The rules are pure: pass time, randomness and data in.";

// Two words in a row, a capitalized word before a gap, or a word that ends a sentence.
const PROSE = /(^| )[A-Za-z][A-Za-z']*,? [a-z]{2,}([ .,:!?]|$)|^[A-Z][a-z]+ | [a-z]{2,}[.!?]$/;

/** What only the operator reads: errors, the log, and the names of chores. */
const FOR_THE_OPERATOR = [
  "NewExpression[callee.name=/Error$/] *",
  "CallExpression[callee.object.name='log'] *",
  "CallExpression[callee.name='report'] *",
  "ObjectExpression:has(> Property[key.name='everyMs']) > Property[key.name='name'] > *",
];

const NO_SENTENCE = {
  selector: `:matches(Literal[value=${PROSE}], TemplateElement[value.raw=${PROSE}]):not(${FOR_THE_OPERATOR.join(", ")})`,
  message:
    'What a person reads goes in the catalogue: see "Adding a sentence" in docs/architecture.md.',
};

export default defineConfig(
  { ignores: ["**/dist/", "coverage/", "**/*.generated.ts"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { eqeqeq: "error", "@typescript-eslint/no-non-null-assertion": "error" },
  },
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }] } },
  layer("http", ["storage", "commands"]),
  layer("wording", ["http", "services", "storage", "words", "commands"]),
  layer("services", ["http", "wording", "commands"]),
  layer("storage", ["http", "wording", "services", "words", "commands"]),
  layer("words", ["http", "wording", "services", "storage", "commands"]),
  layer(
    "domain",
    ["http", "wording", "services", "storage", "words", "commands"],
    [{ regex: "^(?!\\.|lru-cache$)", message: PURE }],
  ),
  {
    files: ["src/{domain,services,http}/**"],
    // The help texts of the metrics are for the operator.
    ignores: ["src/http/metrics.ts"],
    rules: { "no-restricted-syntax": ["error", NO_SENTENCE] },
  },
  {
    files: ["src/domain/**"],
    rules: {
      "no-restricted-globals": ["error", "process", "performance", "setTimeout", "fetch"],
      "no-restricted-properties": [
        "error",
        { object: "Date", property: "now", message: PURE },
        { object: "Math", property: "random", message: PURE },
      ],
    },
  },
);
