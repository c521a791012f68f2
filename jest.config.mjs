export default {
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  // The main process has nothing to do, and a worker slows down as its heap fills.
  maxWorkers: "100%",
  workerIdleMemoryLimit: "600MB",
  testTimeout: 60_000,
  transform: { "\\.[jt]s$": ["@swc/jest", { jsc: { target: "es2023" } }] },
  // cuss ships only as an ES module.
  transformIgnorePatterns: ["/node_modules/(?!cuss/)"],
};
