import type { Command } from "commander";
import { distribute, StoreUnusable } from "../store/index.ts";
import { JSON_FLAG, print, type Flags } from "./reports.ts";
import { readSettings, UsageError, withSettings } from "./settings.ts";

const SETTINGS = ["databaseUrl"] as const;
/** Citus's own limit. */
const MOST_SHARDS = 64_000;

function parseShards(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_SHARDS) return Number(text);
  throw new UsageError(`--shards must be a whole number from 1 to ${MOST_SHARDS}.`);
}

export function addDistributeCommand(program: Command): void {
  withSettings(program.command("distribute"), SETTINGS)
    .description("spread the realms over the workers of a Citus cluster")
    .option("--shards <count>", "how many shards, if not Citus's default")
    .option(...JSON_FLAG)
    .action(async (flags: Flags & { shards?: string }) => {
      const shards = flags.shards === undefined ? undefined : parseShards(flags.shards);
      const { databaseUrl } = readSettings(SETTINGS, flags);
      if (!databaseUrl) {
        throw new UsageError("Set GUILDHALL_DATABASE_URL to the coordinator of a Citus cluster.");
      }
      const cluster = await distribute({ databaseUrl, shards }).catch((error: unknown) => {
        throw error instanceof StoreUnusable ? new UsageError(error.message) : error;
      });
      const state = cluster.isNew ? "are now" : "were already";
      const text = `The realms ${state} spread over ${cluster.shards} shards, on ${cluster.workers.join(", ")}.`;
      print({ json: cluster, text }, flags);
    });
}
