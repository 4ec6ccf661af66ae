/** How a page on the server's own computer opens that server to a network, and closes it again. */
import * as v from "valibot";
import { boundedList, boundedText, conform } from "../core/schema.ts";

/** The path of the controls, which have a port of their own. */
export const CONTROLS_PATH = "/flotilla-network/";

const ownAddressSchema = v.object({
  address: v.pipe(v.string(), v.ipv4()),
  /** The system's name for it, such as Wi-Fi or eth0. */
  adapter: boundedText(300),
});

const accessSchema = v.object({
  /** `always` is for a server that was started on every address, and cannot be closed. */
  state: v.picklist(["closed", "open", "always"]),
  /** This computer's addresses, the likeliest first. */
  choices: boundedList(ownAddressSchema, 1000),
  /** The choice that links use. There is none while it is closed, or once the computer has left that network. */
  address: v.optional(ownAddressSchema.entries.address),
  /** Whether another device has connected since that choice was made. */
  hasVisitor: v.boolean(),
  /** The system's code for why the address that was just asked for could not be opened. */
  failure: v.optional(boundedText(100)),
});

export type OwnAddress = v.InferOutput<typeof ownAddressSchema>;
export type Access = v.InferOutput<typeof accessSchema>;
export type AccessCommand = "status" | "close" | "open" | `open?address=${string}`;

const PATIENCE_MS = 8000;

/** Gives the state after a command, or nothing if the controls do not answer, as they never do through a tunnel. */
export async function controlAccess(controls: string, command: AccessCommand): Promise<Access | undefined> {
  const answer = await fetch(controls + command, { method: "POST", signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.json())
    .catch(() => undefined);
  const access = conform(accessSchema, answer);
  return access.ok ? access.value : undefined;
}
