import { existsSync } from "node:fs";
import { join } from "node:path";
import express, { Router } from "express";
import type { Config } from "../config";
import { packageFile } from "../package-files";

// Without upgrade-insecure-requests, which would break the app on a classroom's plain HTTP.
const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; " +
  "form-action 'self'; frame-ancestors 'none'";

const OWN_APP = packageFile("dist", "web");

const isFrontend = (folder: string) => existsSync(join(folder, "index.html"));

/** What to serve at /play/. A server that runs from its sources may have no app built. */
export function frontendFolder({ webDir }: Config): string | null {
  if (webDir === null) return isFrontend(OWN_APP) ? OWN_APP : null;
  if (webDir.toLowerCase() === "off") return null;
  if (isFrontend(webDir)) return webDir;
  throw new Error(
    `PARLOR_WEB_DIR must be a built frontend, but "${webDir}" has no index.html. ` +
      "To serve Parlor's own app, leave the setting out.",
  );
}

/** A built frontend. Nothing here names the path that it is mounted at, so any prefix works. */
export function webApp(folder: string): Router {
  const router = Router();
  router.get("/", (request, response, next) => {
    // The page's links are relative, so its address must end in a slash.
    if (/^[^?]*\/(\?|$)/.test(request.originalUrl)) next();
    else response.redirect("play/");
  });
  router.use(
    express.static(folder, {
      redirect: false,
      setHeaders(response) {
        response.setHeader("Content-Security-Policy", POLICY);
        response.setHeader("Cache-Control", "no-cache");
      },
    }),
  );
  return router;
}
