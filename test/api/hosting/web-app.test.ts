import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import supertest from "supertest";
import { webApp } from "../../../src/http/web-app";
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

test("without the setting there is no /play/", async () => {
  await supertest((await startParlor()).url)
    .get("/play/")
    .expect(404);
});

test("a folder that isn't a built frontend is refused by the setting's name", () => {
  expect(() => webApp(outer)).toThrow(/PARLOR_WEB_DIR .* has no index.html/);
});
