import { once } from "node:events";
import { connect } from "node:net";

export async function openSocket(url) {
  const { hostname, port } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true });
  await once(socket, "connect");
  return socket;
}

/**
 * One kept-alive connection, one request at a time. Node's own HTTP client costs more than some of
 * the servers measured, and would be what the benchmark timed.
 */
export async function openConnection(url) {
  const socket = await openSocket(url);
  let received = "";
  let waiting;

  socket.setEncoding("latin1").on("data", (chunk) => {
    received += chunk;
    const bodyStart = received.indexOf("\r\n\r\n") + 4;
    if (bodyStart < 4) return;
    const length = Number(/content-length: (\d+)/i.exec(received)?.[1] ?? 0);
    if (received.length < bodyStart + length) return;
    const [status, text] = [Number(received.slice(9, 12)), received.slice(bodyStart)];
    received = "";
    if (status === waiting.status) waiting.resolve(text && JSON.parse(text));
    else waiting.reject(new Error(`${waiting.path} gave ${status}: ${text}`));
  });
  socket.on("error", (error) => waiting?.reject(error));
  socket.on("close", () => waiting?.reject(new Error("The server closed the connection")));

  /** Resolves with the reply's JSON, and rejects any status but the one expected. */
  function send(method, path, { body, token, headers = "", status = 200 } = {}) {
    const json = body ? JSON.stringify(body) : "";
    socket.write(
      `${method} ${path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${json.length}\r\n` +
        (body ? "Content-Type: application/json\r\n" : "") +
        (token ? `Authorization: Bearer ${token}\r\n` : "") +
        `${headers}\r\n${json}`,
    );
    return new Promise((resolve, reject) => (waiting = { path, status, resolve, reject }));
  }

  return { send, close: () => socket.destroy() };
}
