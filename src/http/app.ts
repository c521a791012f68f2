import express, { type Express } from "express";
import { accessLog } from "./access-log";
import { docs } from "./contract/swagger-ui";
import { failure, unknownPath } from "./response/failures";
import type { Site } from "./handler";
import { crossOrigin, fixedHeaders } from "./response/headers";
import type { Metrics } from "./metrics";
import { rateLimit } from "./limits/rate-limits";
import { requestLimits } from "./limits/request-limits";
import { addRoutes } from "./routes";
import { webApp } from "./web-app";

export function createApp(site: Site, metrics: Metrics | null): Express {
  const { config, log, contract, frontend } = site;
  const app = express();
  app.disable("x-powered-by");
  // eslint-disable-next-line no-restricted-syntax -- the name of a setting
  app.set("trust proxy", config.trustProxy ?? false);

  app.use(accessLog(log, metrics), fixedHeaders, crossOrigin(config));
  // A browser fetches the app with no token, and a whole school does so at once.
  if (frontend) app.use("/play", rateLimit(site.allowances.appFiles), webApp(frontend));
  app.use(requestLimits(site));
  addRoutes(app, site);
  app.use("/docs", docs(contract));
  app.use(unknownPath(contract.document), failure(log));
  return app;
}
