import { expect, test } from "vitest";
import { rankAddresses, readDefaultRoutes } from "./own-addresses.ts";

test.each([
  [
    "Linux",
    [
      "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT",
      "tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0",
      "wlan0\t00000000\t0103140A\t0003\t0\t0\t600\t00000000\t0\t0\t0",
      "eth0\t00000000\t0103140A\t0003\t0\t0\t100\t00000000\t0\t0\t0",
      "vboxnet0\t0038A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0",
    ].join("\n"),
    ["eth0", "wlan0"],
  ],
  [
    "Windows in German",
    [
      "Aktive Routen:",
      "     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik",
      "          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.2    281",
      "          0.0.0.0          0.0.0.0        10.20.3.1       10.20.3.41     35",
      "Ständige Routen:",
      "          0.0.0.0          0.0.0.0        10.20.3.1  Standard",
    ].join("\r\n"),
    ["10.20.3.41", "10.8.0.2"],
  ],
  [
    "macOS",
    "   route to: default\n    gateway: 10.20.3.1\n  interface: en0\n      flags: <UP,GATEWAY>\n",
    ["en0"],
  ],
])("the default routes are read from the table of %s, the preferred one first", (_system, table, routes) => {
  expect(readDefaultRoutes(table)).toEqual(routes);
});

test("the default route's address comes first, and those of virtual adapters last", () => {
  const addresses = [
    { adapter: "Ethernet 2", address: "192.168.56.1" },
    { adapter: "vEthernet (WSL)", address: "172.22.0.1" },
    { adapter: "Ethernet", address: "192.168.1.5" },
    { adapter: "WLAN", address: "10.20.3.41" },
  ];
  const order = (routes) => rankAddresses(addresses, routes).map((own) => addresses.indexOf(own));
  expect([order(["10.20.3.41"]), order(["WLAN"]), order([])]).toEqual([
    [3, 2, 0, 1],
    [3, 2, 0, 1],
    [2, 3, 0, 1],
  ]);
});
