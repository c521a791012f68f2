// What the app may use, so that it runs in Safari 15.4. test/safari.test.js applies it.
// Both plugins judge by Baseline, which is made from MDN's compatibility data. Whatever was
// Baseline by 2021 is in Safari 15.4. Before you allow anything newer, look it up on MDN.
import css from "@eslint/css";
import baseline from "eslint-plugin-baseline-js";
import typescript from "typescript-eslint";

const available = 2021;
const byType = { preset: "type-aware" };

// Safari 15.4 has these, which are later than 2021 or never became Baseline.
const SCRIPT_FEATURES = [
  "array-at",
  "array-findlast",
  "broadcast-channel",
  "execcommand",
  "object-hasown",
  "print",
];
const STYLE_FEATURES = {
  allowFunctions: ["fit-content"],
  allowProperties: [
    ...[
      "accent-color",
      "appearance",
      "outline",
      "print-color-adjust",
      "rotate",
      "scale",
      "translate",
    ],
    // It lacks these two, and a page reads as well without them.
    ...["resize", "text-wrap"],
  ],
  allowMediaConditions: ["forced-colors"],
  allowPropertyValues: { "overflow-wrap": ["anywhere"] },
  allowSelectors: ["focus-visible", "has"],
  allowUnits: ["svh"],
};

// The plugin doesn't see it, and the bundler turns it into a call that throws.
const LOOKBEHIND = {
  selector: "Literal[raw=/\\(\\?<[=!]/], TemplateElement[value.raw=/\\(\\?<[=!]/]",
  message: "Safari has lookbehind only from version 16.4.",
};

export default [
  {
    files: ["**/*.{js,ts,tsx}"],
    languageOptions: { parser: typescript.parser, parserOptions: { projectService: true } },
    plugins: { baseline },
    rules: {
      "baseline/use-baseline": [
        "error",
        {
          available,
          includeWebApis: byType,
          includeJsBuiltins: byType,
          ignoreFeatures: SCRIPT_FEATURES,
        },
      ],
      "no-restricted-syntax": ["error", LOOKBEHIND],
    },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", { available, ...STYLE_FEATURES }] },
  },
];
