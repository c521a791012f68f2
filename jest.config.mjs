export default {
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  testTimeout: 60_000,
  transform: { "\\.[jt]s$": ["@swc/jest", { jsc: { target: "es2023" } }] },
  // cuss ships only as an ES module.
  transformIgnorePatterns: ["/node_modules/(?!cuss/)"],
};
