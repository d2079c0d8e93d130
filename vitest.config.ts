import { defineConfig } from "vitest/config";

/** These spy on the bot's modules, so each needs its own copy of them. */
const SPYING = ["test/discord/**/*.test.ts", "src/features/sales/sales.test.ts"];

const shared = {
  maxWorkers: 2,
  testTimeout: 90_000,
  hookTimeout: 60_000,
  expect: { requireAssertions: true, poll: { timeout: 15_000 } },
};

export default defineConfig({
  test: {
    globalSetup: "test/support/services.ts",
    projects: [
      {
        test: {
          ...shared,
          name: "hall",
          include: ["{src,web,test}/**/*.test.ts"],
          exclude: SPYING,
          // Loading and warming up the server anew for each file would take minutes in all.
          isolate: false,
        },
      },
      { test: { ...shared, name: "discord", include: SPYING } },
    ],
  },
});
