import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    // Each worker loads and compiles the source once, so a test must leave no global changed.
    isolate: false,
    // Extra certificates treble the time that Node 20 takes to start, and only the install from the registry needs them.
    env: { NODE_EXTRA_CA_CERTS: "" },
    provide: { extraCertificates: process.env.NODE_EXTRA_CA_CERTS ?? "" },
    // Many tests wait on other processes, so one worker more than there are cores keeps them all busy.
    maxWorkers: availableParallelism() + 1,
    // Generous, because a test fails on a wrong answer and never on a slow machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
