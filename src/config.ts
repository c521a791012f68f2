import { isIP } from "node:net";

const LOG_LEVELS = ["silent", "fatal", "error", "warn", "info", "debug", "trace"] as const;
const REGISTRATIONS = ["open", "closed"] as const;
const NAMED_SUBNETS = ["loopback", "linklocal", "uniquelocal"];

// Other ways to name a database. Each would quietly become the name of a new SQLite file.
const NOT_FILES = [
  /^(file|sqlite3?|postgres(ql)?):/i,
  // Any other URL, or one that was pasted with its quotes or its command.
  /[a-z][\w+.:-]+:\/\//i,
  // user:password@host
  /^[\w.-]{2,}:(?![\\/]).*@/,
  // host=db password=x, or Server=db;Password=x
  /(^["']?|[\s;])(host|hostaddr|server|data source|service|dbname|database|user|password|pwd)\s*=/i,
];

export interface Config {
  readonly port: number;
  readonly host: string;
  readonly database: string;
  /** A folder that must be a mount, if the database is a SQLite file. */
  readonly volume: string | null;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly corsOrigins: "*" | readonly string[];
  readonly wordsFile: string | null;
  readonly wordsKey: string | null;
  /** Join codes are derived under it. Empty if it is not set. */
  readonly secret: string;
  /** Requests a minute for a player, or an address with no token. 0 lifts every limit that gives a 429. */
  readonly rateLimit: number;
  /** The number of proxies in front, or their addresses. */
  readonly trustProxy: number | readonly string[] | null;
  /** Without a trailing slash. */
  readonly publicUrl: string | null;
  readonly retentionDays: number | null;
  readonly metricsPort: number | null;
  /** The folder of a built frontend to serve at /play/, or `off`. Null is Parlor's own app. */
  readonly webDir: string | null;
  readonly backupDir: string | null;
  readonly registration: (typeof REGISTRATIONS)[number];
}

export interface Flags {
  readonly port?: string;
  readonly host?: string;
  readonly database?: string;
}

/** `parse` gives undefined for text that isn't what is `expected`. */
interface Kind<Value> {
  readonly expected: string;
  parse(text: string): Value | undefined;
}

const splitList = (text: string) =>
  text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);

function wholeNumber(text: string, max = Number.MAX_SAFE_INTEGER): number | undefined {
  return /^\d+$/.test(text) && Number(text) <= max ? Number(text) : undefined;
}

function webUrl(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isPlain = url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname;
  return isPlain ? url : undefined;
}

function isSubnet(text: string): boolean {
  const [address = "", bits = "1", ...rest] = text.split("/");
  const prefix = wholeNumber(bits, isIP(address) === 4 ? 32 : 128);
  return (
    NAMED_SUBNETS.includes(text) || (isIP(address) > 0 && Boolean(prefix) && rest.length === 0)
  );
}

const TEXT: Kind<string> = { expected: "text", parse: (text) => text };
const HOST: Kind<string> = {
  expected: "an address or a host name, such as 0.0.0.0, :: or localhost",
  parse: (text) => (isIP(text) > 0 || /^[\w.-]+$/.test(text) ? text : undefined),
};
const PORT: Kind<number> = {
  expected: "a port from 0 to 65535",
  parse: (text) => wholeNumber(text, 65535),
};
const COUNT: Kind<number> = { expected: "a whole number, or 0 for no limit", parse: wholeNumber };
const DAYS: Kind<number> = {
  expected: "a number of days above 0",
  parse: (text) => (/^\d{1,6}(\.\d+)?$/.test(text) && Number(text) > 0 ? Number(text) : undefined),
};
const LOG_LEVEL: Kind<Config["logLevel"]> = {
  expected: `one of ${LOG_LEVELS.join(", ")}`,
  parse: (text) => LOG_LEVELS.find((level) => level === text.toLowerCase()),
};
const REGISTRATION: Kind<Config["registration"]> = {
  expected: REGISTRATIONS.join(" or "),
  parse: (text) => REGISTRATIONS.find((one) => one === text.toLowerCase()),
};
const DATABASE: Kind<string> = {
  expected: "the path of a SQLite file, or a URL such as postgres://user:password@host/database",
  parse(text) {
    if (/^postgres(ql)?:\/\//i.test(text)) return text;
    return NOT_FILES.some((pattern) => pattern.test(text)) ? undefined : text;
  },
};
const ORIGINS: Kind<Config["corsOrigins"]> = {
  expected: "* or origins such as https://example.com, separated by commas",
  parse(text) {
    if (splitList(text).includes("*")) return "*";
    const urls = splitList(text).map(webUrl);
    return urls.every((url): url is URL => url?.pathname === "/")
      ? urls.map((url) => url.origin)
      : undefined;
  },
};
const PROXIES: Kind<Config["trustProxy"]> = {
  expected: "the number of proxies in front, or their addresses or subnets, separated by commas",
  parse(text) {
    // To Express, true would mean believing whatever a client writes in X-Forwarded-For.
    if (text === "true" || text === "false") return Number(text === "true");
    return wholeNumber(text) ?? (splitList(text).every(isSubnet) ? splitList(text) : undefined);
  },
};
const PUBLIC_URL: Kind<string> = {
  expected: "a URL such as https://example.com/parlor",
  parse: (text) => webUrl(text)?.href.replace(/\/+$/, ""),
};

/** Flags win over the environment. Throws with a message that names a bad setting. */
export function readConfig(
  env: Readonly<Record<string, string | undefined>>,
  flags: Flags = {},
): Config {
  function read<Value>(variable: string, kind: Kind<Value>, flag?: keyof Flags): Value | null {
    const flagged = flag && flags[flag];
    const text = (flagged ?? env[variable] ?? "").trim();
    if (text === "" && flagged === undefined) return null;
    const value = splitList(text).length > 0 ? kind.parse(text) : undefined;
    if (value !== undefined) return value;
    const name = flagged === undefined ? variable : `--${flag} (${variable})`;
    throw new Error(`${name} must be ${kind.expected}, not "${withoutPassword(text)}".`);
  }

  return {
    port: read("PORT", PORT, "port") ?? 3000,
    host: read("HOST", HOST, "host") ?? "127.0.0.1",
    database: read("DATABASE_URL", DATABASE, "database") ?? "parlor.db",
    volume: read("PARLOR_VOLUME", TEXT),
    logLevel: read("LOG_LEVEL", LOG_LEVEL) ?? "info",
    corsOrigins: read("PARLOR_CORS_ORIGINS", ORIGINS) ?? "*",
    wordsFile: read("PARLOR_WORDS_FILE", TEXT),
    wordsKey: env.PARLOR_WORDS_KEY || null,
    secret: env.PARLOR_SECRET ?? "",
    rateLimit: read("PARLOR_RATE_LIMIT", COUNT) ?? 6000,
    trustProxy: read("PARLOR_TRUST_PROXY", PROXIES),
    publicUrl: read("PARLOR_PUBLIC_URL", PUBLIC_URL),
    retentionDays: read("PARLOR_RETENTION_DAYS", DAYS),
    metricsPort: read("PARLOR_METRICS_PORT", PORT),
    webDir: read("PARLOR_WEB_DIR", TEXT),
    backupDir: read("PARLOR_BACKUP_DIR", TEXT),
    registration: read("PARLOR_REGISTRATION", REGISTRATION) ?? "open",
  };
}

/** For showing a database's location in a message. */
export function withoutPassword(location: string): string {
  const isUrl = /^[\w+.:-]+:\//.test(location);
  return (
    location
      .replace(
        isUrl || location.includes("://") ? /(:\/+[^:/]*):.*@/ : /^([\w.-]{2,}):.*@/,
        "$1:***@",
      )
      // Outside a URL a password may be quoted and hold anything, so all that follows it goes.
      .replace(isUrl ? /(password=)[^&]*/gi : /((?:password|pwd)\s*=).*/is, "$1***")
  );
}
