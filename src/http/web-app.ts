import { existsSync } from "node:fs";
import { join } from "node:path";
import express, { Router } from "express";

// Without upgrade-insecure-requests, which would break the app on a classroom's plain HTTP.
const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; " +
  "form-action 'self'; frame-ancestors 'none'";

/** A built frontend. Nothing here names the path that it is mounted at, so any prefix works. */
export function webApp(folder: string): Router {
  if (!existsSync(join(folder, "index.html"))) {
    throw new Error(
      `PARLOR_WEB_DIR must be a built frontend, but "${folder}" has no index.html. ` +
        "See docs/frontend.md.",
    );
  }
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
