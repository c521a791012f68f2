import express, { type Express } from "express";
import { accessLog } from "./access-log";
import { docs } from "./contract/swagger-ui";
import { failure, unknownPath } from "./response/failures";
import type { Site } from "./handler";
import { crossOrigin, fixedHeaders } from "./response/headers";
import type { Metrics } from "./metrics";
import { rateLimit } from "./limits/rate-limits";
import { addRoutes } from "./routes";
import { webApp } from "./web-app";

export function createApp(site: Site, metrics: Metrics | null): Express {
  const { config, log, contract } = site;
  const app = express();
  app.disable("x-powered-by");
  app.set("trust proxy", config.trustProxy ?? false);

  app.use(
    accessLog(log, metrics),
    fixedHeaders,
    crossOrigin(config),
    rateLimit(site.allowances.requests),
  );
  addRoutes(app, site);
  app.use("/docs", docs(contract));
  if (config.webDir) app.use("/play", webApp(config.webDir));
  app.use(unknownPath, failure(log));
  return app;
}
