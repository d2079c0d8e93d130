import { defineConfig } from "vitest/config";
import { aliases } from "./scripts/aliases.ts";
import { LongestFirst } from "./test/support/order.ts";

export default defineConfig({
  resolve: { alias: aliases },
  test: {
    include: ["{src,web,test}/**/*.test.ts"],
    globalSetup: "test/support/services.ts",
    // One more than CI has cores, since tests also wait for the disk and for other programs.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    // Loading and warming up the server anew for each file would take minutes in all.
    isolate: false,
    // Tests make much short-lived garbage, which a larger young generation collects less often.
    // Most of their code runs too briefly to repay the compiler for inlining it.
    execArgv: ["--max-semi-space-size=64", "--no-turbo-inlining"],
    // A spy would otherwise keep every test's server in memory.
    restoreMocks: true,
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
  },
});
