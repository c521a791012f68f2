import { load } from "js-yaml";
import { startParlor } from "../../support/parlor";

const PUBLIC_URL = "https://example.com/fun/parlor";

let api;
beforeAll(async () => {
  const PARLOR_CORS_ORIGINS = "https://a.example,https://b.example";
  api = await startParlor({ env: { PARLOR_PUBLIC_URL: `${PUBLIC_URL}/`, PARLOR_CORS_ORIGINS } });
});

test.each(["/docs", "/docs/", "/docs?a=b", "/docs/?from=/docs", "/docs/index.html"])(
  "%s is the page itself, and all that it links to lies under the prefix",
  async (path) => {
    const page = await api.get(path);
    expect(page.status).toBe(200);
    expect(page.headers["content-security-policy"]).not.toContain("upgrade-insecure-requests");
    const links = [...page.text.matchAll(/(?:src|href)="([^"]+)"/g)];
    expect(links.length).toBeGreaterThanOrEqual(4);
    for (const [, link] of links) {
      const { href } = new URL(link, PUBLIC_URL + path);
      expect(href.startsWith(`${PUBLIC_URL}/docs/`)).toBe(true);
      expect((await api.send("HEAD", href.slice(PUBLIC_URL.length))).status).toBe(200);
    }
  },
);

test("the docs serve nothing else from their package, and take only GET", async () => {
  for (const file of ["package.json", "swagger-initializer.js", "..%2fexpress%2findex.js"]) {
    expect((await api.get(`/docs/${file}`)).status).toBe(404);
  }
  expect(await api.post("/docs")).toMatchObject({ status: 405, headers: { allow: "GET, HEAD" } });
});

test("PARLOR_PUBLIC_URL is the server in all three copies of the document", async () => {
  const { body: document } = await api.get("/openapi.json");
  expect(document.servers).toEqual([{ url: PUBLIC_URL }]);
  expect(load((await api.get("/openapi.yaml")).text)).toEqual(document);
  const script = (await api.get("/docs/swagger-ui-init.js")).text;
  const options = JSON.parse(/var options = (\{.*?\n\});/s.exec(script)[1]);
  expect(options).toMatchObject({ swaggerDoc: document, customOptions: { validatorUrl: null } });
});

test("PARLOR_PUBLIC_URL starts every link, whatever Host says", async () => {
  const headers = { Host: "evil.example", "X-Forwarded-Host": "evil.example" };
  const player = await api.newPlayer();
  for (const [path, body] of [["/games/lingo"], ["/players", "name=Ada"], ["/word-lists", "cat"]]) {
    const reply = await player.post(path, body, headers);
    expect(reply.headers.location).toBe(`${PUBLIC_URL}${path}/${reply.body.id}`);
  }
  expect((await api.get("/", { Accept: "text/html" })).headers.location).toBe(`${PUBLIC_URL}/docs`);
  expect((await api.get("/", headers)).body.links.games).toBe(`${PUBLIC_URL}/games`);
  expect((await api.post("/games/lingo?format=text")).text).toContain(`${PUBLIC_URL}/games/lingo/`);
});

test.each(["/health", "/nowhere"])(
  "PARLOR_CORS_ORIGINS lets only its origins read %s",
  async (path) => {
    const { headers } = await api.get(path, { Origin: "https://b.example" });
    expect(headers).toMatchObject({
      "access-control-allow-origin": "https://b.example",
      vary: "Accept, Accept-Language, Origin",
    });
    const stranger = await api.get(path, { Origin: "https://c.example" });
    expect(stranger.headers).not.toHaveProperty("access-control-allow-origin");
  },
);
