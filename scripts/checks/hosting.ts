// Sets a school's server up as docs/hosting.md says, and looks after it as docs/operating.md says,
// all in a scratch folder. It installs nothing, stands in for systemd, and asks for no certificate.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { packageFile } from "../../src/package-files";
import { scratchFolder } from "../lib/cleanup";
import { blockOn } from "../lib/manual";
import { type ServerProcess, spawnServer } from "../lib/parlor";
import { freePort, launch, run } from "../lib/programs";
import { call, newGame, post, read } from "../lib/requests";
import { runChecks, runScript } from "../lib/script";

const STAND_INS = "useradd() { :; }; systemctl() { :; }\n";

async function checkTheManual(): Promise<void> {
  const root = scratchFolder();
  const [port, site] = [await freePort(), `http://127.0.0.1:${await freePort()}`];
  for (const folder of ["etc/systemd/system", "etc/caddy", "usr/local/bin"]) {
    mkdirSync(join(root, folder), { recursive: true });
  }

  async function type(commands: string): Promise<string> {
    const script = commands
      .replaceAll("3000", String(port))
      .replace(/\/(etc|var|usr\/local)\//g, `${root}$&`)
      .replaceAll("/opt/parlor", packageFile("."))
      .replace(/(https:\/\/)?parlor\.example\.org/g, site);
    const env = { PATH: `${root}/usr/local/bin:${process.env.PATH}` };
    const shell = launch(["bash", "--norc", "-euo", "pipefail", "-c", STAND_INS + script], env);
    const { code, stdout, stderr } = await shell.ended;
    assert.equal(code, 0, `${script}\n${stderr}`);
    return stdout;
  }

  const unit = join(root, "etc/systemd/system/parlor.service");
  const inUnit = (key: string) =>
    new RegExp(`^${key}=(.*)`, "m").exec(readFileSync(unit, "utf8"))?.[1] ?? "";
  function startService(): Promise<ServerProcess> {
    mkdirSync(join(root, "var/lib", inUnit("StateDirectory")), { recursive: true });
    const settings = parseEnv(readFileSync(inUnit("EnvironmentFile"), "utf8"));
    const [program = "", ...args] = inUnit("ExecStart").split(" ");
    return spawnServer({ ...settings, PORT: String(port) }, [program, ...args]);
  }

  async function signIn(printed: string) {
    const [signInCode] = /\b\w{4}-\w{4}-\w{4}\b/.exec(printed) ?? [];
    const { token } = await read(post(`${site}/tokens`, JSON.stringify({ signInCode })));
    return { Authorization: `Bearer ${token}` };
  }

  const backups = join(root, "var/lib/parlor/backups");
  let server: ServerProcess;

  await runChecks({
    async "the service starts, and makes a backup"() {
      await type(blockOn("hosting.md", "PARLOR_REGISTRATION"));
      await type(blockOn("hosting.md", "ExecStart"));
      const verified = await launch(["systemd-analyze", "verify", unit]).ended;
      assert.deepEqual([verified.code, verified.stderr.includes("parlor.service")], [0, false]);
      server = await startService();
      await server.until(() => server.output.stdout.includes("Backed the database up"));
    },

    async "Caddy passes on the app and a stream, and registration is closed"() {
      await type(blockOn("hosting.md", "reverse_proxy"));
      const block = readFileSync(join(root, "etc/caddy/Caddyfile"), "utf8");
      const config = join(root, "Caddyfile");
      writeFileSync(config, `{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n}\n${block}`);
      const caddy = launch(["caddy", "run", "--config", config], { HOME: root });
      await caddy.until(() => fetch(`${site}/health`).catch(() => null));

      assert.match(await (await call(`${site}/play/`)).text(), /<script type="module"/);
      const stream = (await call(`${await newGame(site)}/events`)).body?.getReader();
      assert.ok((await stream?.read())?.value);
      await stream?.cancel();
      assert.equal((await read(post(`${site}/players`, "name=Eve"))).code, "registration-closed");
    },

    async "the first teacher signs in, and makes a class"() {
      const teacher = await signIn(await type(blockOn("hosting.md", "players add")));
      assert.equal((await post(`${site}/groups`, "name=4B", teacher)).status, 201);
    },

    async "the teacher is found, renamed and given a new code"() {
      const printed = await type(blockOn("operating.md", "players rename"));
      const me = await call(`${site}/me`, { headers: await signIn(printed) });
      assert.match(await me.text(), /Mrs Okafor/);
    },

    async "a backup is restored"() {
      await type(blockOn("operating.md", "parlor backup"));
      await server.stop();
      const [backup = ""] = readdirSync(backups);
      await type(blockOn("operating.md", "parlor restore").replace(/parlor-\d\S+/, backup));
      server = await startService();
      assert.match(await type("parlor stats"), /^Players +0$/m);
    },
  });
}

runScript(async () => {
  await run([process.execPath, packageFile("scripts", "build.mjs"), "--if-stale"]);
  await checkTheManual();
});
