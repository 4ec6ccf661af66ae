import * as v from "valibot";
import { boundedList, boundedText, conform, parseJson } from "../core/schema.ts";
import { ABOUT_PATH } from "./link.ts";

/** A link to a match adds 41 characters, and must still make a QR code that a phone can read. */
export const LONGEST_PUBLIC_URL = 200;

const PATIENCE_MS = 8000;

const aboutSchema = v.object({
  server: v.literal("flotilla"),
  /** Whether it listens on loopback alone. */
  loopback: v.boolean(),
  /** The page's addresses on the local networks, likeliest first. Only its own computer is told them. */
  network: boundedList(v.pipe(boundedText(200), v.url()), 100),
  /** The address that its owner wants in links. */
  publicUrl: v.optional(v.pipe(boundedText(LONGEST_PUBLIC_URL), v.url())),
  /** Where a page on its own computer can open it to a network. */
  controls: v.optional(v.pipe(boundedText(200), v.url())),
});

/** What a server says about itself. */
export type About = v.InferOutput<typeof aboutSchema>;

export interface FoundServer {
  /** The page's address as a friend can reach it, to make links from. */
  readonly page: string;
  /** Whether such a link works on this computer alone. */
  readonly isLocalOnly: boolean;
  /** Where this page can open the server to a network, if it is on the server's own computer. */
  readonly controls?: string;
}

/** A static host answers, but not as Flotilla. An unreachable address may yet come back. */
export type NoServer = "static-host" | "unreachable";

/** The Flotilla server behind a page, or why there is none. */
export async function findServer(pageAddress: string): Promise<FoundServer | NoServer> {
  const about = await ask(new URL(ABOUT_PATH, pageAddress));
  if (typeof about === "string") return about;
  // A page that was opened under any other name, as through a proxy, already has an address to share.
  const isLocal = isLocalName(new URL(pageAddress).hostname);
  const shared = about.publicUrl ?? (isLocal ? about.network[0] : pageAddress);
  return {
    page: shared ?? pageAddress,
    isLocalOnly: shared === undefined,
    controls: isLocal ? about.controls : undefined,
  };
}

/** Whether a host name means "this computer", whichever computer it is used on. */
export function isLocalName(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

async function ask(address: URL): Promise<About | NoServer> {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
    // This is how a proxy or tunnel says that the server behind it is down.
    if (response.status >= 500) return "unreachable";
    const json = parseJson(await response.text());
    const about = json.ok ? conform(aboutSchema, json.value) : json;
    return about.ok ? about.value : "static-host";
  } catch {
    // Whatever `fetch` throws, it means that no answer came.
    return "unreachable";
  }
}
