import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { messageOf } from "../core/result.ts";
import { quoted } from "../core/text.ts";

/** Where a server can be found. */
export interface Addresses {
  /** The page's address on this computer. */
  readonly address: string;
  /** Whether it listens on loopback alone. */
  readonly loopback: boolean;
  /** The page's addresses on the local networks, when it listens on them all. The likeliest is first. */
  readonly network: readonly string[];
}

/** Starts listening, or throws an error that says what to do instead. */
export async function listen(server: Server, port: number, host: string): Promise<Addresses> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new Error(whyNotListening(error, port, host));
  }
  const bound = server.address() as AddressInfo;
  const addressAt = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${bound.port}/`;
  const isEverywhere = bound.address === "0.0.0.0" || bound.address === "::";
  return {
    address: addressAt(isEverywhere ? "127.0.0.1" : host),
    loopback: isLoopback(bound.address),
    network: isEverywhere ? ownAddresses().map(addressAt) : [],
  };
}

export function isLoopback(address: string): boolean {
  return address === "::1" || /^(::ffff:)?127\./.test(address);
}

/** Home routers hand out 192.168.x.x, while containers and VPNs mostly take the other private ranges. */
function ownAddresses(): string[] {
  const rank = (address: string): number =>
    ["192.168.", "10.", ""].findIndex((start) => address.startsWith(start));
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    )
    .map(({ address }) => address)
    .sort((one, other) => rank(one) - rank(other));
}

function whyNotListening(error: unknown, port: number, host: string): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case "EADDRINUSE":
      return `Port ${port} is already in use, perhaps by another Flotilla. Choose another with --port N, or any free one with --port 0.`;
    case "EACCES":
      return `You are not allowed to use port ${port}. Choose one above 1023 with --port N.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `${quoted(host)} is not an address of this computer. Use --host 0.0.0.0 for all of its addresses.`;
    default:
      return `Could not listen on ${quoted(host)}, port ${port}: ${messageOf(error)}`;
  }
}
