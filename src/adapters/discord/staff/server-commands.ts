// `/server`: what a manager sets up first. Its log entries give the command itself as the reason.
import { z } from "zod";
import { choice, NOBODY, type Chat } from "../../../chat/index.ts";
import { command, effect, Refusal, StaffReason } from "../../../engine/index.ts";
import { ownCommand, type OwnCommandContext } from "../own-command.ts";
import { requireRank } from "./guard.ts";
import { storeAnnouncementChannel } from "./operations.ts";

const SWITCH = [
  { id: "on", name: { en: "On", fa: "روشن" } },
  { id: "off", name: { en: "Off", fa: "خاموش" } },
] as const;

/**
 * Any server's manager may choose its announcement channel, even where they are not the realm's
 * staff.
 */
async function announceIn(
  chat: Chat,
  server: string,
  channel: string | null,
  name = "",
): Promise<void> {
  const reason = channel ? "/server announce" : "/server quiet";
  const caller = { kind: "player", id: chat.player, role: "admin" } as const;
  await chat.call(
    storeAnnouncementChannel,
    { server, channel, name, reason },
    { ...NOBODY, caller },
  );
}

const announce = ownCommand({
  name: "server announce",
  managersOnly: true,
  params: {},
  async run(chat, _args, { server, channel, channelName, postable }) {
    if (!postable) throw new Refusal("cannot_post");
    await announceIn(chat, server, channel, channelName);
    return { text: chat.t.say("discord.announce.on") };
  },
});

const quiet = ownCommand({
  name: "server quiet",
  managersOnly: true,
  params: {},
  async run(chat, _args, { server }) {
    await announceIn(chat, server, null);
    return { text: chat.t.say("discord.announce.off") };
  },
});

const switchSignUp = effect({
  name: "switch_sign_up",
  summary: "Changes the setting `sign_up.guests`, in the caller's name.",
  access: "staff",
  input: z.strictObject({ value: z.boolean(), reason: StaffReason }),
  async run(ctx, change) {
    await ctx.override({ key: "sign_up.guests", ...change });
    return {};
  },
});

const signUp = ownCommand({
  name: "server signup",
  managersOnly: true,
  params: { guests: choice(() => SWITCH) },
  async run(chat, { guests }, scene) {
    requireRank(scene);
    await chat.call(switchSignUp, { value: guests.id === "on", reason: "/server signup" }, NOBODY);
    return { text: chat.t.say(`discord.sign_up.${guests.id}`) };
  },
});

const noteTrust = command({
  name: "trust_discord_server",
  summary: "Logs that a server's managers became staff, or ceased to be.",
  access: "staff",
  role: "owner",
  input: z.strictObject({ server: z.string(), trusted: z.boolean(), reason: StaffReason }),
  run: () => ({}),
});

export async function setTrust(
  chat: Chat,
  { server, servers, operator }: OwnCommandContext,
  trusted: boolean,
): Promise<void> {
  if (!operator) throw new Refusal("operators_only");
  await chat.call(noteTrust, { server, trusted, reason: "/server trust" }, NOBODY);
  await servers.trust(server, trusted);
}

const trust = ownCommand({
  name: "server trust",
  managersOnly: true,
  params: { managers: choice(() => SWITCH) },
  async run(chat, { managers }, scene) {
    await setTrust(chat, scene, managers.id === "on");
    return { text: chat.t.say(`discord.trust.${managers.id}`, { realm: chat.realm }) };
  },
});

export const SERVER_COMMANDS = [announce, quiet, signUp, trust];
