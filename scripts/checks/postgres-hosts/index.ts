// Runs Parlor on PostgreSQL as hosts provide it: behind PgBouncer, with a role that owns nothing,
// with grants to the roles of a public API, and over TLS with a private authority.
// It needs postgresql, pgbouncer and openssl.
import { startCluster } from "../../lib/postgres";
import { runChecks, runScript } from "../../lib/script";
import { grantChecks } from "./grants";
import { poolerChecks } from "./pooler";
import { roleChecks } from "./roles";
import { makeCertificates, tlsChecks } from "./tls";

runScript(async () => {
  const { authorityFile, ...tls } = await makeCertificates();
  const { url } = await startCluster({ tls });
  await runChecks({
    ...poolerChecks(url),
    ...roleChecks(url),
    ...grantChecks(url),
    ...tlsChecks(url, authorityFile),
  });
});
