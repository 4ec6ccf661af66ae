import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import type { OwnAddress } from "../online/network-access.ts";

/** What virtual machines, containers and VPNs call their adapters. */
const VIRTUAL_ADAPTER =
  /^(vbox|vmnet|virbr|docker|br-|bridge|veth|u?tun|tap|wg|zt|tailscale)|virtual|vmware|vpn/i;
const VIRTUALBOX_NETWORK = "192.168.56.";

let latest: { readonly found: string; readonly ranked: readonly OwnAddress[] } | undefined;

/** This computer's addresses on its networks. The one that other devices are likeliest to reach is first. */
export function ownAddresses(): readonly OwnAddress[] {
  const addresses = Object.entries(networkInterfaces()).flatMap(([adapter, all = []]) =>
    all
      .filter(
        ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
      )
      .map(({ address }) => ({ address, adapter })),
  );
  // A page asks every few seconds, and reading the routes may start a program.
  const found = JSON.stringify(addresses);
  if (latest?.found !== found) latest = { found, ranked: rankAddresses(addresses, defaultRoutes()) };
  return latest.ranked;
}

/** @param routes The adapter or address of each default route, the preferred one first. */
export function rankAddresses(addresses: readonly OwnAddress[], routes: readonly string[]): OwnAddress[] {
  const rank = ({ address, adapter }: OwnAddress): number => {
    const route = routes.findIndex((name) => name === adapter || name === address);
    if (route >= 0) return route;
    const isVirtual = VIRTUAL_ADAPTER.test(adapter) || address.startsWith(VIRTUALBOX_NETWORK);
    return routes.length + Number(isVirtual);
  };
  return addresses.toSorted((one, other) => rank(one) - rank(other));
}

/** Node has no call for the routes, and the `default-gateway` package needs wmic, which Windows has dropped. */
function defaultRoutes(): string[] {
  const outputOf = (program: string, ...args: string[]): string =>
    spawnSync(program, args, { encoding: "utf8", timeout: 3000, windowsHide: true }).stdout ?? "";
  if (process.platform === "win32") return readDefaultRoutes(outputOf("route", "print", "-4", "0.0.0.0"));
  if (existsSync("/proc/net/route")) return readDefaultRoutes(readFileSync("/proc/net/route", "utf8"));
  return readDefaultRoutes(outputOf("/sbin/route", "-n", "get", "default"));
}

/** A default route's line on Linux, on Windows in any language, and on macOS. */
const DEFAULT_ROUTE_LINES = [
  /^(?<name>\S+)\t0{8}(?:\t\w+){4}\t(?<metric>\d+)\t0{8}\t/gm,
  /^ *0\.0\.0\.0 +0\.0\.0\.0 .+ (?<name>\d+(?:\.\d+){3}) +(?<metric>\d+)\s*$/gm,
  /^ *interface: (?<name>\S+)/gm,
];

/** The adapter or address of each default route in a system's table, the preferred one first. */
export function readDefaultRoutes(table: string): string[] {
  return DEFAULT_ROUTE_LINES.flatMap((line) => [...table.matchAll(line)])
    .sort((one, other) => Number(one.groups?.metric) - Number(other.groups?.metric))
    .flatMap(({ groups }) => groups?.name ?? []);
}
