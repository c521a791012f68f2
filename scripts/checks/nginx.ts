// Runs Parlor behind a real nginx, with the settings and the block that docs/deploying.md shows.
import assert from "node:assert/strict";
import { once } from "node:events";
import { chmodSync, writeFileSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder } from "../lib/cleanup";
import { blockOn } from "../lib/manual";
import { spawnServer } from "../lib/parlor";
import { freePort, launch } from "../lib/programs";
import { call, newGame, post, read } from "../lib/requests";
import { runChecks, runScript } from "../lib/script";

const RATE_LIMIT = 200;
const MAX_LIST_BYTES = 5 * 1024 * 1024;

async function startNginx(base: string, parlorUrl: string): Promise<void> {
  const block = blockOn("deploying.md", "upstream parlor")
    .replace("127.0.0.1:3000;", `${new URL(parlorUrl).host};`)
    .replace(/listen .*;/, `listen ${new URL(base).host};`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(" ");
  const config = `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary}\n${block}}`;
  const folder = scratchFolder();
  writeFileSync(join(folder, "nginx.conf"), config);
  // Started by root, nginx's workers run as nobody.
  chmodSync(folder, 0o755);
  const nginx = launch(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    PATH: `${process.env.PATH}:/usr/sbin`,
  });
  await nginx.until(() => fetch(`${base}/health`).catch(() => null));
}

async function statusFrom(base: string, localAddress: string, forged: string) {
  const options = { localAddress, headers: { "X-Forwarded-For": forged } };
  const [response] = (await once(get(`${base}/health`, options), "response")) as [IncomingMessage];
  return response.resume().statusCode;
}

const checksOf = (base: string) => ({
  async "a browser is sent to the docs, whose assets load"() {
    for (const start of [base, `${base}/`, `${base}/docs`, `${base}/docs/`]) {
      const reply = await call(start, { headers: { Accept: "text/html" } });
      assert.equal(reply.url.replace(/\/$/, ""), `${base}/docs`);
      const links = [...(await reply.text()).matchAll(/(?:src|href)="([^"]+)"/g)];
      assert.ok(links.length >= 4);
      for (const [, link = ""] of links) {
        const asset = await call(new URL(link, reply.url));
        assert.equal(asset.status, 200, asset.url);
        await asset.arrayBuffer();
      }
    }
  },

  async "the document names the public URL"() {
    assert.deepEqual((await read(call(`${base}/openapi.json`))).servers, [{ url: base }]);
    assert.ok((await (await call(`${base}/docs/swagger-ui-init.js`)).text()).includes(`"${base}"`));
  },

  async "Location leads to the game"() {
    const game = await newGame(base);
    assert.ok(game.startsWith(`${base}/games/hangman/`), game);
    assert.equal((await read(post(`${game}/guess`, "letter=e"))).state.pattern, "_E____");
  },

  async "a stream's messages arrive one by one"() {
    const game = await newGame(base);
    const { body } = await call(`${game}/events`);
    assert.ok(body);
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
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
    const game = await newGame(base);
    const poll = call(`${game}?after=1&wait=60`);
    assert.equal(await Promise.race([poll, sleep(500, "waiting")]), "waiting");
    await post(`${game}/guess`, "letter=e");
    assert.equal((await read(poll)).version, 2);
  },

  async "a list of 5 MB is taken, and a larger one gets Parlor's refusal"() {
    const { token } = await read(post(`${base}/players`, "name=Ada"));
    const upload = (body: string) =>
      post(`${base}/word-lists`, body, { Authorization: `Bearer ${token}` });
    const lines = Array.from(
      { length: MAX_LIST_BYTES / 128 },
      (_, index) => `${`word${index}`.padEnd(127)}\n`,
    );
    assert.equal((await read(upload(lines.join("")))).count, lines.length);
    assert.equal((await read(upload(`${lines.join("")}x`))).code, "too-large");
  },

  // Linux answers at every address of 127.0.0.0/8, which gives each client one of its own.
  async "each client has its own limit, whatever it writes in X-Forwarded-For"() {
    for (let count = 0; count < RATE_LIMIT; count++) {
      assert.equal(await statusFrom(base, "127.0.0.2", `192.0.2.${count}`), 200);
    }
    assert.equal(await statusFrom(base, "127.0.0.2", "198.51.100.1"), 429);
    assert.equal(await statusFrom(base, "127.0.0.3", "127.0.0.2"), 200);
  },
});

runScript(async () => {
  const base = `http://127.0.0.1:${await freePort()}/parlor`;
  const parlor = await spawnServer({
    PARLOR_RATE_LIMIT: String(RATE_LIMIT),
    PARLOR_PUBLIC_URL: base,
    PARLOR_TRUST_PROXY: /^PARLOR_TRUST_PROXY=(\S+)/.exec(
      blockOn("deploying.md", "PARLOR_TRUST_PROXY="),
    )?.[1],
  });
  await startNginx(base, parlor.url);
  await runChecks(checksOf(base));
});
