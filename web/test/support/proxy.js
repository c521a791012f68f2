import { once } from "node:events";
import { createServer, request } from "node:http";

/** Serves Parlor under /parlor, as a host's proxy would. It can be stopped, and started again. */
export async function startProxy(t) {
  const server = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith("/parlor/")) return void outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const url = process.env.PARLOR_URL + incoming.url.slice("/parlor".length);
    const passed = request(url, { method, headers, agent: false }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(passed).on("error", () => outgoing.destroy());
    outgoing.on("close", () => passed.destroy());
  });
  const listen = (port) => once(server.listen(port, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  await listen(0);
  t.after(stop);
  const { port } = server.address();
  return { url: `http://127.0.0.1:${port}/parlor`, stop, start: () => listen(port) };
}
