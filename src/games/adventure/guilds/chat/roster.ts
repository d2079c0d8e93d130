import { chatCommand, param, type Chat, type ChatCommand, type Draft } from "guildhall/sdk";
import type { Params } from "guildhall/sdk";
import { askToJoin, declineGuild, foundGuild, invite } from "../operations/joining.ts";
import { rejectPlayer, setDoor, type Proposal } from "../operations/joining.ts";
import { handOver, leaveGuild, removeMember } from "../operations/members.ts";
import { action, aGuild, earnedFields, LOOK } from "./wording.ts";

/** Says `guild.done.<what>`. */
const done = (chat: Chat, what: string, params: Params = {}): Draft => ({
  ...LOOK,
  text: chat.t.say(`guild.done.${what}`, params),
  buttons: [[action(chat, "guild")]],
});

function sayProposal(chat: Chat, proposal: Proposal, waiting: "asked" | "invited"): Draft {
  const { joined, guild, player, earned } = proposal;
  const params = { name: guild.name, id: guild.id, player: player.name };
  return { ...done(chat, joined ? "joined" : waiting, params), fields: earnedFields(chat, earned) };
}

const inviting = (name: string): ChatCommand =>
  chatCommand({
    name,
    params: { player: param.player() },
    run: async (chat, args) =>
      sayProposal(chat, (await chat.call(invite, { player: args.player.id })).result, "invited"),
  });

/** A leader's decision about one player. */
const deciding = (
  verb: string,
  operation: typeof rejectPlayer | typeof removeMember | typeof handOver,
  aliases: string[] = [],
): ChatCommand =>
  chatCommand({
    name: `guild ${verb}`,
    aliases,
    params: { player: param.player() },
    async run(chat, args) {
      await chat.call(operation, { player: args.player.id });
      return done(chat, verb, { player: args.player.name });
    },
  });

const door = (verb: "open" | "close"): ChatCommand =>
  chatCommand({
    name: `guild ${verb}`,
    params: {},
    async run(chat) {
      await chat.call(setDoor, { open: verb === "open" });
      return done(chat, verb);
    },
  });

const leaving = (verb: "leave" | "disband"): ChatCommand =>
  chatCommand({
    name: `guild ${verb}`,
    params: {},
    async run(chat) {
      const { name } = (await chat.call(leaveGuild, { dissolve: verb === "disband" })).result;
      return done(chat, verb, { name });
    },
  });

export const rosterScreens = [
  chatCommand({
    name: "guild found",
    aliases: ["guild create"],
    params: { name: { phrase: true, read: (_chat, text) => text } },
    run: async (chat, { name }) =>
      done(chat, "found", (await chat.call(foundGuild, { name })).result),
  }),
  chatCommand({
    name: "guild join",
    params: { guild: aGuild() },
    run: async (chat, { guild }) =>
      sayProposal(chat, (await chat.call(askToJoin, { guild: guild.id })).result, "asked"),
  }),
  chatCommand({
    name: "guild decline",
    params: { guild: aGuild() },
    async run(chat, { guild }) {
      await chat.call(declineGuild, { guild: guild.id });
      return done(chat, "decline", { name: guild.name });
    },
  }),
  inviting("guild invite"),
  inviting("guild accept"),
  deciding("reject", rejectPlayer),
  deciding("remove", removeMember, ["guild kick"]),
  deciding("handover", handOver, ["guild transfer"]),
  door("open"),
  door("close"),
  leaving("leave"),
  leaving("disband"),
];
