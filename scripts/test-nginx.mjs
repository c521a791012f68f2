// Runs Parlor behind a real nginx, with the settings and the block that docs/hosting.md shows.
import assert from "node:assert/strict";
import { once } from "node:events";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { freePort, scratchFolder, startChild } from "./children.mjs";

const RATE_LIMIT = 200;
const MAX_LIST_BYTES = 5 * 1024 * 1024;

const root = fileURLToPath(new URL("..", import.meta.url));
const page = readFileSync(join(root, "docs/hosting.md"), "utf8");
const folder = scratchFolder();

async function startParlor(port, publicUrl) {
  const env = {
    PORT: port,
    DATABASE_URL: join(folder, "parlor.db"),
    PARLOR_RATE_LIMIT: RATE_LIMIT,
    PARLOR_PUBLIC_URL: publicUrl,
    PARLOR_TRUST_PROXY: /^PARLOR_TRUST_PROXY=(\S+)/m.exec(page)[1],
  };
  const command = [process.execPath, "--import", "tsx", "src/cli.ts", "serve"];
  await startChild(`http://127.0.0.1:${port}/health`, command, { cwd: root, env });
}

async function startNginx(port, parlorPort) {
  const block = /```nginx\n(.*?)```/s
    .exec(page)[1]
    .replace("127.0.0.1:3000;", `127.0.0.1:${parlorPort};`)
    .replace(/listen .*;/, `listen 127.0.0.1:${port};`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(" ");
  const config = `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary}\n${block}}`;
  writeFileSync(join(folder, "nginx.conf"), config);
  // Started by root, nginx's workers run as nobody.
  chmodSync(folder, 0o755);
  const command = ["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  await startChild(`http://127.0.0.1:${port}/parlor/health`, command, { env });
}

const [port, parlorPort] = [await freePort(), await freePort()];
const base = `http://127.0.0.1:${port}/parlor`;
await startParlor(parlorPort, base);
await startNginx(port, parlorPort);

const call = (url, options) => fetch(url, { signal: AbortSignal.timeout(60_000), ...options });
const post = (url, body, headers) => call(url, { method: "POST", body, headers });
const newGame = async () =>
  (await post(`${base}/games/hangman`, "answer=mellow")).headers.get("location");

async function statusFrom(localAddress, forged) {
  const options = { localAddress, headers: { "X-Forwarded-For": forged } };
  const [response] = await once(get(`${base}/health`, options), "response");
  return response.resume().statusCode;
}

const CHECKS = {
  async "a browser is sent to the docs, whose assets load"() {
    for (const start of [base, `${base}/`, `${base}/docs`, `${base}/docs/`]) {
      const reply = await call(start, { headers: { Accept: "text/html" } });
      assert.equal(reply.url.replace(/\/$/, ""), `${base}/docs`);
      const links = [...(await reply.text()).matchAll(/(?:src|href)="([^"]+)"/g)];
      assert.ok(links.length >= 4);
      for (const [, link] of links) {
        const asset = await call(new URL(link, reply.url));
        assert.equal(asset.status, 200, asset.url);
        await asset.arrayBuffer();
      }
    }
  },

  async "the document names the public URL"() {
    assert.deepEqual((await (await call(`${base}/openapi.json`)).json()).servers, [{ url: base }]);
    assert.ok((await (await call(`${base}/docs/swagger-ui-init.js`)).text()).includes(`"${base}"`));
  },

  async "Location leads to the game"() {
    const game = await newGame();
    assert.ok(game.startsWith(`${base}/games/hangman/`), game);
    assert.equal((await (await post(`${game}/guess`, "letter=e")).json()).state.pattern, "_E____");
  },

  async "a stream's messages arrive one by one"() {
    const game = await newGame();
    const reader = (await call(`${game}/events`)).body
      .pipeThrough(new TextDecoderStream())
      .getReader();
    for (const [index, letter] of [..."mel"].entries()) {
      let message = "";
      while (!/^data: .*\n\n/m.test(message)) {
        const { value, done } = await reader.read();
        assert.ok(!done, "The stream ended.");
        message += value;
      }
      assert.match(message, new RegExp(`^id: ${index + 1}$`, "m"));
      await post(`${game}/guess`, `letter=${letter}`);
    }
    await reader.cancel();
  },

  async "a long poll waits for the move"() {
    const game = await newGame();
    const poll = call(`${game}?after=1&wait=60`);
    assert.equal(await Promise.race([poll, sleep(500, "waiting")]), "waiting");
    await post(`${game}/guess`, "letter=e");
    assert.equal((await (await poll).json()).version, 2);
  },

  async "a list of 5 MB is taken, and a larger one gets Parlor's refusal"() {
    const { token } = await (await post(`${base}/players`, "name=Ada")).json();
    const upload = (body) => post(`${base}/word-lists`, body, { Authorization: `Bearer ${token}` });
    const lines = Array.from(
      { length: MAX_LIST_BYTES / 128 },
      (_, index) => `${`word ${index}`.padEnd(127)}\n`,
    );
    assert.equal((await (await upload(lines.join(""))).json()).count, lines.length);
    assert.equal((await (await upload(`${lines.join("")}x`)).json()).code, "too-large");
  },

  // Linux answers at every address of 127.0.0.0/8, which gives each client one of its own.
  async "each client has its own limit, whatever it writes in X-Forwarded-For"() {
    for (let count = 0; count < RATE_LIMIT; count++) {
      assert.equal(await statusFrom("127.0.0.2", `192.0.2.${count}`), 200);
    }
    assert.equal(await statusFrom("127.0.0.2", "198.51.100.1"), 429);
    assert.equal(await statusFrom("127.0.0.3", "127.0.0.2"), 200);
  },
};

for (const [name, check] of Object.entries(CHECKS)) {
  await check();
  console.log(`ok: ${name}`);
}
process.exit();
