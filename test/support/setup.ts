import { syncBuiltinESMExports } from "node:module";
import fc from "fast-check";
import { afterEach, vi } from "vitest";

// Seeded, so that a run is repeatable; FLOTILLA_TEST_SEED explores other cases.
fc.configureGlobal({ seed: Number(process.env.FLOTILLA_TEST_SEED ?? 1), numRuns: 100 });

// Files share a worker. Vitest's own `unstubEnvs` acts before a test, which is too late for the next file's `beforeAll`.
afterEach(() => {
  vi.unstubAllEnvs().unstubAllGlobals().useRealTimers().restoreAllMocks();
  syncBuiltinESMExports();
});
