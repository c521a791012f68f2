import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import supertest from "supertest";
import { startParlor } from "../../support/parlor";

const outer = mkdtempSync(join(tmpdir(), "parlor-web-"));
const folder = join(outer, "dist");
let site;

beforeAll(async () => {
  mkdirSync(folder);
  writeFileSync(join(folder, "index.html"), "<title>Play</title>");
  writeFileSync(join(folder, "app.js"), "play();");
  writeFileSync(join(folder, ".env"), "hidden");
  writeFileSync(join(outer, "beside.txt"), "hidden");
  site = supertest((await startParlor({ env: { PARLOR_WEB_DIR: folder } })).url);
});
afterAll(() => rmSync(outer, { recursive: true }));

test("the frontend is at /play/, and may load only its own files", async () => {
  const page = await site.get("/play/").expect(200, "<title>Play</title>");
  expect(page.headers["content-security-policy"]).toMatch(/^default-src 'self';/);
  expect(page.headers["content-security-policy"]).not.toContain("unsafe");
  expect(page.headers["cache-control"]).toBe("no-cache");
  await site.get("/play/").set("If-None-Match", page.headers.etag).expect(304);
  await site
    .get("/play/app.js")
    .expect("Content-Type", /javascript/)
    .expect(200, "play();");
});

test("/play leads to /play/ under any prefix", async () => {
  const { headers } = await site.get("/play").expect(302);
  expect(new URL(headers.location, "https://example.com/parlor/play").pathname).toBe(
    "/parlor/play/",
  );
});

test.each(["missing.js", ".env", "..%2Fbeside.txt"])("/play/%s is not found", async (path) => {
  expect((await site.get(`/play/${path}`).expect(404)).body.code).toBe("not-found");
});

test("GET / links to it", async () => {
  expect((await site.get("/").set("Accept", "application/json")).body.links.play).toBe("/play/");
});

test("with off there is no /play/, and no link to it", async () => {
  const api = await startParlor({ env: { PARLOR_WEB_DIR: "off" } });
  await supertest(api.url).get("/play/").expect(404);
  expect((await api.get("/")).body.links).not.toHaveProperty("play");
});

test("a folder that isn't a built frontend is refused by the setting's name", async () => {
  await expect(startParlor({ env: { PARLOR_WEB_DIR: outer } })).rejects.toThrow(
    /PARLOR_WEB_DIR .* has no index.html/,
  );
});
