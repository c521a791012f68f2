import { type RequestHandler, Router } from "express";
import swaggerUi from "swagger-ui-express";
import { message } from "../../domain/message";
import { refuse } from "../../domain/refusal";
import type { Contract } from "./document";
import { send } from "../response/send";
import { FIRST_STEPS, styleFor } from "./swagger-look";

// Without upgrade-insecure-requests, which would break the page over plain HTTP. Its calls go to
// the document's server, which PARLOR_PUBLIC_URL may put on another origin.
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; " +
  "connect-src *; frame-ancestors 'none'";

const OPTIONS = {
  customSiteTitle: "Parlor",
  customJs: "./first-steps.js",
  swaggerOptions: {
    validatorUrl: null,
    tryItOutEnabled: true,
    docExpansion: "none",
    defaultModelsExpandDepth: 0,
  },
};

/** Made at the first visit, since it holds copies of the document that most servers never need. */
export function docs(contract: Contract): RequestHandler {
  let router: Router | undefined;
  return (request, response, next) =>
    void (router ??= createRouter(contract))(request, response, next);
}

/** Swagger UI. Its links are relative and it never redirects, so it works under any path prefix. */
function createRouter({ document }: Contract): Router {
  const page = swaggerUi.generateHTML(document, { ...OPTIONS, customCss: styleFor(document) });
  const router = Router();
  router.use((_request, response, next) => {
    response.setHeader("Content-Security-Policy", POLICY);
    response.setHeader("Cache-Control", "no-cache");
    next();
  });
  router.get(["/", "/index.html"], (request, response) => {
    const isBare = /^[^?]*\/docs(\?|$)/i.test(request.originalUrl);
    response.type("html").send(isBare ? page.replace(/(?<=["'])\.\//g, "./docs/") : page);
  });
  router.get("/first-steps.js", (_request, response) => void response.type("js").send(FIRST_STEPS));
  router.all("/", (request, response) => {
    const detail = message("request.method-not-allowed", {
      path: "/docs",
      allow: "GET",
      method: request.method,
    });
    const refusal = refuse("method-not-allowed", detail);
    send(request, response.set("Allow", "GET, HEAD"), refusal);
  });
  router.get(
    /^\/(swagger-ui[\w-]*\.(js|css)|favicon[\w-]*\.png)$/,
    swaggerUi.serveFiles(document, OPTIONS),
  );
  return router;
}
