import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import WebSocket, { WebSocketServer } from "ws";

/** A proxy on loopback that keeps every frame sent to each client. Like some tunnels, it rewrites Host. */
export async function startRecordingProxy(target: () => string) {
  const connections: string[][] = [];
  const server = createServer((incoming, response) => {
    const passed = request(new URL(incoming.url ?? "", target()), (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    passed.on("error", () => response.writeHead(502).end()).end();
  });
  const sockets = new WebSocketServer({ server }).on("connection", (near, { url = "", headers }) => {
    const frames: string[] = [];
    connections.push(frames);
    const far = new WebSocket(new URL(url, target()), { origin: headers.origin });
    near.pause();
    far.on("open", () => near.resume());
    near.on("message", (data) => far.readyState === far.OPEN && far.send(String(data)));
    far.on("message", (data) => {
      frames.push(String(data));
      near.send(String(data));
    });
    near.on("close", () => far.terminate()).on("error", () => far.terminate());
    far.on("close", () => near.close()).on("error", () => near.terminate());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    connections,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}
