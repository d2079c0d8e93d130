import { z } from "zod";
import { defineDocument, LOCALES } from "../../engine/index.ts";

export const Device = z.object({
  player: z.string(),
  endpoint: z.string(),
  keys: z.object({ p256dh: z.string(), auth: z.string() }),
  locale: z.enum(LOCALES),
  /** The command that saved it, which puts a player's devices in order. */
  savedBy: z.int(),
});
export type Device = z.output<typeof Device>;

export const ALL_DEVICES = "push_devices";
export const devicesOf = (player: string): string => `${ALL_DEVICES}:${player}`;

/** By a digest of the endpoint, so that a browser which two players share is told once. */
export const devices = defineDocument({
  kind: "push_device",
  version: 1,
  schema: Device,
  listings: ({ player, savedBy }) => [
    [ALL_DEVICES, 0],
    [devicesOf(player), -savedBy],
  ],
});

export const Bulletin = z.object({
  /** The keys of two messages, which share the parameters. */
  title: z.string(),
  body: z.string(),
  params: z.record(z.string(), z.union([z.string(), z.number()])),
  /** The page of the web app that a tap opens. */
  path: z.string(),
  /** From this moment it is no longer worth telling. */
  until: z.number(),
});
export type Bulletin = z.output<typeof Bulletin>;

/** The latest of each topic. The command that sent it gives it its number. */
export const bulletins = defineDocument({
  kind: "push_bulletin",
  version: 1,
  schema: Bulletin.extend({ number: z.int() }),
});
