import type { Request, Response } from "express";
import { isRefusal, type Refusal } from "../../domain/refusal";
import type { Reply } from "../handler";
import { sayFor } from "../request/locale";
import { refusalReply } from "./problems";

const OFFERS = ["application/json", "application/problem+json", "text/plain"];
// Parameters other than `q` are removed, since they would stop a type from matching or change its
// priority.
const PARAMETERS = /;(?!\s*q=)[^;,]*/gi;

function wantsText(request: Request): boolean {
  const format = request.url.includes("?") ? request.query.format : undefined;
  if (format === "text" || format === "json") return format === "text";
  const { accept = "" } = request.headers;
  if (!accept.toLowerCase().includes("text/")) return false;
  request.headers.accept = accept.replace(PARAMETERS, "");
  return request.accepts(OFFERS) === "text/plain";
}

function contentOf(request: Request, reply: Reply): Reply["content"] {
  if (reply.text && wantsText(request)) return plainText(reply.text());
  if (reply.json === undefined) return reply.content;
  const type = reply.status < 400 ? "application/json; charset=utf-8" : "application/problem+json";
  return { type, body: JSON.stringify(reply.json) };
}

export function plainText(body: string) {
  return { type: "text/plain; charset=utf-8", body };
}

/** Writes with `end`, since Express's `json` and `send` would hash and copy the body first. */
export function send(request: Request, response: Response, answer: Reply | Refusal): void {
  const reply = isRefusal(answer) ? refusalReply(answer, sayFor(response)) : answer;
  const content = contentOf(request, reply);
  if (content) {
    response.setHeader("Content-Type", content.type);
    response.setHeader("Content-Length", Buffer.byteLength(content.body));
  }
  response.writeHead(reply.status, reply.headers).end(content?.body);
}
