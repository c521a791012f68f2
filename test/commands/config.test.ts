import { readFileSync } from "node:fs";
import { readConfig, withoutPassword } from "../../src/config";

const DEFAULTS = {
  port: 3000,
  host: "127.0.0.1",
  database: "parlor.db",
  volume: null,
  logLevel: "info",
  corsOrigins: "*",
  wordsFile: null,
  wordsKey: null,
  secret: "",
  rateLimit: 6000,
  trustProxy: null,
  publicUrl: null,
  retentionDays: null,
  metricsPort: null,
  webDir: null,
  backupDir: null,
  registration: "open",
};

const GOOD = [
  ["PORT", " 8080 ", { port: 8080 }],
  ["PORT", "0", { port: 0 }],
  ["HOST", "::", { host: "::" }],
  ["HOST", "localhost", { host: "localhost" }],
  ["DATABASE_URL", "C:\\games\\p.db", { database: "C:\\games\\p.db" }],
  ["DATABASE_URL", "postgresql://db/parlor", { database: "postgresql://db/parlor" }],
  ["PARLOR_VOLUME", "/data", { volume: "/data" }],
  ["LOG_LEVEL", "SILENT", { logLevel: "silent" }],
  [
    "PARLOR_CORS_ORIGINS",
    "https://A.example/, http://b.example:81",
    { corsOrigins: ["https://a.example", "http://b.example:81"] },
  ],
  ["PARLOR_WORDS_FILE", "words.txt", { wordsFile: "words.txt" }],
  ["PARLOR_SECRET", "long and random", { secret: "long and random" }],
  ["PARLOR_WORDS_KEY", " spaces count ", { wordsKey: " spaces count " }],
  ["PARLOR_RATE_LIMIT", "0", { rateLimit: 0 }],
  ["PARLOR_TRUST_PROXY", "2", { trustProxy: 2 }],
  ["PARLOR_TRUST_PROXY", "true", { trustProxy: 1 }],
  ["PARLOR_TRUST_PROXY", "false", { trustProxy: 0 }],
  ["PARLOR_TRUST_PROXY", "loopback, 10.0.0.0/8", { trustProxy: ["loopback", "10.0.0.0/8"] }],
  ["PARLOR_PUBLIC_URL", "https://example.com/parlor/", { publicUrl: "https://example.com/parlor" }],
  ["PARLOR_RETENTION_DAYS", "0.5", { retentionDays: 0.5 }],
  ["PARLOR_METRICS_PORT", "9090", { metricsPort: 9090 }],
  ["PARLOR_WEB_DIR", "web/dist", { webDir: "web/dist" }],
  ["PARLOR_BACKUP_DIR", "backups", { backupDir: "backups" }],
  ["PARLOR_REGISTRATION", "Closed", { registration: "closed" }],
];

const BAD = {
  PORT: ["http", "-1", "65536", "80.5", "0x50"],
  HOST: ["localhost:3000", "http://localhost", "[::1]", "two words"],
  DATABASE_URL: [
    "mysql://db/parlor",
    "postgres:/db/parlor",
    "sqlite:parlor.db",
    "file:parlor.db",
    "jdbc:postgresql://db/parlor",
  ],
  LOG_LEVEL: ["loud"],
  PARLOR_REGISTRATION: ["false", "close"],
  PARLOR_CORS_ORIGINS: ["example.com", "https://example.com/page", ","],
  PARLOR_RATE_LIMIT: ["off", "-1", "1e3"],
  PARLOR_TRUST_PROXY: ["yes", "10.0.0.0/33", "0.0.0.0/0", "10.0.0.0/8/8", ","],
  PARLOR_PUBLIC_URL: [
    "/parlor",
    "ftp://example.com",
    "https://example.com/?",
    "https://example.com/#top",
  ],
  PARLOR_RETENTION_DAYS: ["0", "-1", "week"],
  PARLOR_METRICS_PORT: ["on", "70000"],
};

test("settings that are absent or empty take their defaults", () => {
  expect(readConfig({})).toEqual(DEFAULTS);
  expect(readConfig(Object.fromEntries(GOOD.map(([name]) => [name, ""])))).toEqual(DEFAULTS);
});

test.each(GOOD)("%s=%s is read", (name, text, changed) => {
  expect(readConfig({ [name]: text })).toEqual({ ...DEFAULTS, ...changed });
});

test.each(Object.entries(BAD))("a bad %s is refused by name", (name, texts) => {
  for (const text of texts) {
    expect(() => readConfig({ [name]: text })).toThrow(new RegExp(`^${name} must be `));
    expect(() => readConfig({ [name]: text })).toThrow(`not "${text}"`);
  }
});

test("flags win over the environment, and a bad or empty one is named", () => {
  const env = { PORT: "nonsense", HOST: "a", DATABASE_URL: "a.db" };
  const config = readConfig(env, { port: "2", host: "b", database: "b.db" });
  expect(config).toMatchObject({ port: 2, host: "b", database: "b.db" });
  expect(() => readConfig({}, { port: "x" })).toThrow("--port (PORT) must be");
  expect(() => readConfig({}, { database: "" })).toThrow("--database (DATABASE_URL) must be");
});

test("no message shows a password", () => {
  expect(() => readConfig({ DATABASE_URL: "mysql://me:s3@cret@db/p" })).toThrow(
    '"mysql://me:***@db/p"',
  );
  expect(() => readConfig({ DATABASE_URL: "postgres:/me:secret@db/p" })).toThrow(
    '"postgres:/me:***@db/p"',
  );
  expect(withoutPassword("postgres://db/p?password=secret&a=b")).toBe(
    "postgres://db/p?password=***&a=b",
  );
});

test.each([
  ["host=db user=me password=hunter2", "host=db user=me password=***"],
  ["password = 'a b&hunter2' host=db", "password =***"],
  ["dbname=parlor password=hunter2://a:b@c", "dbname=parlor password=***"],
  ['"host=db password=hunter2"', '"host=db password=***'],
  ["host=/var/run/postgresql", "host=/var/run/postgresql"],
  ["Server=db;User Id=me;Pwd=hunter2;", "Server=db;User Id=me;Pwd=***"],
  ["me:hunter2@db:5432", "me:***@db:5432"],
  ['"postgres://me:hunter2@db/p"', '"postgres://me:***@db/p"'],
  ["psql 'postgres://me:hunter2@db/p'", "psql 'postgres://me:***@db/p'"],
])("DATABASE_URL=%s is no file's name, and is refused without its password", (text, shown) => {
  expect(() => readConfig({ DATABASE_URL: text })).toThrow(/^DATABASE_URL must be .*postgres:/);
  expect(() => readConfig({ DATABASE_URL: text })).toThrow(`not "${shown}".`);
});

test.each(["C:\\Users\\me@home\\parlor.db", "/srv/env=live/parlor.db", "my games.db", ":memory:"])(
  "DATABASE_URL=%s is a file's name",
  (text) => expect(readConfig({ DATABASE_URL: text }).database).toBe(text),
);

test("every variable that is read is tested here, and is in docs/settings.md", () => {
  const read = new Set();
  readConfig(new Proxy({}, { get: (_, name) => void read.add(name) }));
  expect(read).toEqual(new Set(GOOD.map(([name]) => name)));
  const page = readFileSync(`${__dirname}/../../docs/settings.md`, "utf8");
  for (const name of read) expect(page).toContain(`| \`${name}\``);
});
