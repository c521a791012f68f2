import type { Request, Response } from "express";
import type { Reply } from "../handler";

// An Accept with a parameter matches only a type that has it, so each is offered as it is sent.
const TEXT = "text/plain; charset=utf-8";
const OFFERS = ["application/json; charset=utf-8", "application/problem+json; charset=utf-8", TEXT];

function wantsText(request: Request): boolean {
  const format = request.url.includes("?") ? request.query.format : undefined;
  if (format === "text" || format === "json") return format === "text";
  return (
    request.headers.accept?.toLowerCase().includes("text/") === true &&
    request.accepts(OFFERS) === TEXT
  );
}

function contentOf(request: Request, reply: Reply): Reply["content"] {
  if (reply.text && wantsText(request)) return plainText(reply.text());
  if (reply.json === undefined) return reply.content;
  const type = reply.status < 400 ? "application/json; charset=utf-8" : "application/problem+json";
  return { type, body: JSON.stringify(reply.json) };
}

export function plainText(body: string) {
  return { type: TEXT, body };
}

/** Writes with `end`, since Express's `json` and `send` would hash and copy the body first. */
export function send(request: Request, response: Response, reply: Reply): void {
  const content = contentOf(request, reply);
  if (content) {
    response.setHeader("Content-Type", content.type);
    response.setHeader("Content-Length", Buffer.byteLength(content.body));
  }
  response.writeHead(reply.status, reply.headers).end(content?.body);
}
