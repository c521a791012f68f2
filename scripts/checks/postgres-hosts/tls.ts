import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../lib/cleanup";
import { blockOn } from "../../lib/manual";
import { spawnServer } from "../../lib/parlor";
import { startCluster } from "../../lib/postgres";
import { launch } from "../../lib/programs";
import { expectToPlay } from "../../lib/requests";
import { changed, expectRefusal, newDatabase, query } from "./database";

const NEW_CERTIFICATE = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1";

/** A private authority, and the certificate that it gives 127.0.0.1. */
export async function makeCertificates() {
  const cwd = scratchFolder();
  for (const flags of [
    "-subj /CN=Authority -keyout ca.key -out ca.pem",
    "-subj /CN=Database -keyout db.key -out db.pem -CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1",
  ]) {
    const { code, stderr } = await launch(
      ["openssl", ...`${NEW_CERTIFICATE} ${flags}`.split(" ")],
      {},
      { cwd },
    ).ended;
    assert.equal(code, 0, stderr);
  }
  const text = (file: string) => readFileSync(join(cwd, file), "utf8");
  return { key: text("db.key"), certificate: text("db.pem"), authorityFile: join(cwd, "ca.pem") };
}

async function expectToConnect(url: string, search: string, { ssl }: { ssl: boolean }, env = {}) {
  const server = await spawnServer({ DATABASE_URL: changed(url, { search }), ...env });
  await expectToPlay(server.url);
  const connections = `SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
                       WHERE application_name = 'parlor' AND datname = current_database()`;
  assert.deepEqual(await query(url, connections), [{ ssl }]);
  await server.stop();
}

export function tlsChecks(cluster: string, authorityFile: string) {
  const [documented = ""] =
    /sslmode=.*sslrootcert=/.exec(blockOn("postgresql.md", "sslrootcert=")) ?? [];
  const search = documented + authorityFile;
  return {
    async "with no sslmode, TLS is used where it is offered"() {
      await expectToConnect(await newDatabase(cluster, "preferred"), "", { ssl: true });
    },

    async "a server without TLS is reached in plain text, unless the URL asks for TLS"() {
      const { url } = await startCluster();
      await expectToConnect(url, "", { ssl: false });
      await expectRefusal(changed(url, { search: "sslmode=no-verify" }), /does not support SSL/);
    },

    async "sslmode=disable, in the URL or in PGSSLMODE, keeps to plain text"() {
      const url = await newDatabase(cluster, "plain");
      await expectToConnect(url, "sslmode=disable", { ssl: false });
      await expectToConnect(url, "", { ssl: false }, { PGSSLMODE: "disable" });
    },

    async "sslmode=require with a private authority is refused, and names a way out that works"() {
      const url = await newDatabase(cluster, "encrypted");
      await expectRefusal(changed(url, { search: "sslmode=require" }), new RegExp(documented));
      await expectToConnect(url, search, { ssl: true });
    },

    async "a certificate for another host is refused"() {
      await expectRefusal(changed(cluster, { hostname: "localhost", search }), /does not match/);
    },

    async "sslmode=no-verify encrypts without verifying"() {
      await expectToConnect(await newDatabase(cluster, "unverified"), "sslmode=no-verify", {
        ssl: true,
      });
    },
  };
}
