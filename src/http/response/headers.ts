import cors from "cors";
import type { RequestHandler } from "express";
import type { Config } from "../../config";

const FIXED_HEADERS = new Map([
  ["Cache-Control", "no-store"],
  ["Content-Security-Policy", "default-src 'none'"],
  ["X-Content-Type-Options", "nosniff"],
  ["Vary", "Accept, Accept-Language"],
]);

export const fixedHeaders: RequestHandler = (_request, response, next) => {
  for (const [name, value] of FIXED_HEADERS) response.setHeader(name, value);
  next();
};

export function crossOrigin({ corsOrigins }: Config): RequestHandler {
  return cors({
    origin: corsOrigins === "*" ? corsOrigins : [...corsOrigins],
    methods: "GET,HEAD,POST,PUT,PATCH,DELETE",
    exposedHeaders:
      "Allow,Content-Disposition,Date,ETag,Location,Retry-After,WWW-Authenticate,X-Request-Id",
    maxAge: 7200,
  });
}
