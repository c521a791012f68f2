import { createServer, type Server } from "node:http";
import type { Request } from "express";
import type { OpenStreams } from "./limits/open-streams";

const USUAL_METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

export interface Metrics {
  observe(request: Request, status: number, ms: number): void;
  /** Serves `/metrics`, and is meant for a port that the public can't reach. */
  readonly server: Server;
}

/** The pattern of the route that took a request, such as `/players/:id`. */
export function routeOf(request: Request): string | undefined {
  // Only the docs and the web app are mounted on a base, which matches in any letter case.
  if (request.baseUrl) return request.baseUrl.toLowerCase();
  const path = (request.route as { path: unknown } | undefined)?.path;
  return typeof path === "string" ? path : undefined;
}

export async function createMetrics(streams: OpenStreams): Promise<Metrics> {
  // Loaded here, so that a server without metrics doesn't pay for it.
  const { collectDefaultMetrics, Gauge, Histogram, Registry } = await import("prom-client");
  const register = new Registry();
  collectDefaultMetrics({ register });
  const durations = new Histogram({
    name: "parlor_http_request_duration_seconds",
    help: "The time from a request's arrival to the end of its reply.",
    labelNames: ["method", "route", "status"],
    buckets: [0.001, 0.005, 0.02, 0.1, 0.5, 2, 10],
    registers: [register],
  });
  const openStreams = new Gauge({
    name: "parlor_open_streams",
    help: "Event streams and long polls that are open.",
    registers: [register],
  });

  const server = createServer((request, response) => {
    if (request.url?.split("?")[0] !== "/metrics") return void response.writeHead(404).end();
    openStreams.set(streams.count());
    register.metrics().then(
      (text) => response.writeHead(200, { "Content-Type": register.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });

  // Labels come from fixed sets, never from what a client sent, so that their number is bounded.
  function observe(request: Request, status: number, ms: number): void {
    const method = USUAL_METHODS.includes(request.method) ? request.method : "other";
    durations.observe({ method, route: routeOf(request) ?? "other", status }, ms / 1000);
  }

  return { observe, server };
}
