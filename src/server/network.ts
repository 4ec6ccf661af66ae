import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { messageOf } from "../core/result.ts";
import { quoted } from "../core/text.ts";

/** Another program holds the port, or the system keeps it for itself. */
export class PortRefused extends Error {}

/** Starts listening and gives the page's address on this computer, or throws an error that says what to do instead. */
export async function listen(server: Server, port: number, host: string): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw whyNotListening(error, port, host);
  }
  const bound = server.address() as AddressInfo;
  return pageAt(isEverywhere(bound.address) ? "127.0.0.1" : host, bound.port);
}

export function pageAt(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

export function isLoopback(address: string): boolean {
  return address === "::1" || /^(::ffff:)?127\./.test(address);
}

export function isEverywhere(address: string): boolean {
  return address === "0.0.0.0" || address === "::";
}

function whyNotListening(error: unknown, port: number, host: string): Error {
  switch ((error as NodeJS.ErrnoException).code) {
    case "EADDRINUSE":
      return new PortRefused(
        `Port ${port} is already in use, perhaps by another Flotilla. Choose another with --port N, or any free one with --port 0.`,
      );
    case "EACCES":
      return new PortRefused(`You are not allowed to use port ${port}. Choose one above 1023 with --port N.`);
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return new Error(
        `${quoted(host)} is not an address of this computer. Use --host 0.0.0.0 for all of its addresses.`,
      );
    default:
      return new Error(`Could not listen on ${quoted(host)}, port ${port}: ${messageOf(error)}`);
  }
}
