import { z } from "zod";
import { effect, PlayerId, readPlayer } from "../engine/index.ts";
import { unlockAnnouncer } from "./announcements.ts";
import { defineFeature } from "./commands.ts";
import { complete } from "./complete.ts";
import { withPlainEmoji } from "./emoji.ts";
import { chatSettings } from "./listing.ts";
import { mapTexts } from "./screen.ts";
import { help } from "./help.ts";
import { members, recordDeparture } from "./members.ts";
import { openChat, respond } from "./respond.ts";
import { findRoles, plainRole, recordRoles, roles, rolesIn, showRoles } from "./roles.ts";
import { Screen } from "./screen.ts";
import { strings } from "./strings.ts";

export { announcer, type Announcer, type Audience } from "./announcements.ts";
export * from "./commands.ts";
export { isServerEmoji, sayEmoji, withPlainEmoji, withServerEmoji } from "./emoji.ts";
export * from "./friend-codes.ts";
export * from "./identities.ts";
export { followLinksIn } from "./linked-ids.ts";
export * from "./layout.ts";
export { commandsOf, offeredCommands, shortListOf } from "./listing.ts";
export { TOPIC_CHANGED, topicChanged } from "./live.ts";
export { avatarOf, AVATARS, findAvatar, type FetchAvatar } from "./avatars.ts";
export { createdAtOf } from "./members.ts";
export { avatarUrlOf, memberOf, MemberReport, members, recordDeparture } from "./members.ts";
export { holdsNews, roleSeenAt, storeReport, type CommunityMember } from "./members.ts";
export { messenger, type Messenger } from "./messengers.ts";
export { player } from "./players.ts";
export { amount, choice, optional, phrase, ArgumentError, wholeNumber } from "./params.ts";
export { currency, exactAmount, internal, isAmbiguous, oneWord, type Option } from "./params.ts";
export { playerIdsIn, playersCalled, playersMatching, playerWithIdOrCode } from "./players.ts";
export { findCommand, wordsOf } from "./parse.ts";
export { explain, type ChatRequest, type Surface } from "./respond.ts";
export { findRoles, plainRole, recordRoles, replaceRoles, roleName, rolesIn } from "./roles.ts";
export { sayRole, showRoles, type Role } from "./roles.ts";
export { fitsButton, Screen, type Button, type Draft, type Field } from "./screen.ts";
export { takingShare } from "./shares.ts";
export { NOBODY, staffReason } from "./staff.ts";
export { answer, completions, suggest, type Typing } from "./surfaces.ts";

const Message = z.string().max(2000);

export const sendChat = effect({
  name: "send_chat",
  summary: "Runs a chat command, or presses a button by sending its command.",
  route: "POST /v1/players/{id}/chat",
  access: "self",
  input: z.strictObject({
    text: Message.min(1).describe("Such as `.buy picture7`. The dot may be a slash, or missing."),
    owner: PlayerId.optional().describe("For a button: the owner of its screen."),
  }),
  result: Screen,
  async run(ctx, { text, owner }) {
    // An unknown player is the caller's mistake, not something to explain on a screen.
    await ctx.call(readPlayer, {});
    const draft = mapTexts(await respond(ctx, { text, owner }), withPlainEmoji);
    const screen = { ...draft, owner: ctx.player };
    const ids = rolesIn(screen);
    if (ids.length === 0) return screen;
    const known = await ctx.callAsServer(findRoles, { ids });
    return showRoles(screen, (id) => plainRole(openChat(ctx).t, known[id]));
  },
});

export const completeChat = effect({
  name: "complete_chat",
  summary: "Offers ways to finish a half-typed chat command.",
  route: "GET /v1/players/{id}/chat/completions",
  access: "self",
  input: z.strictObject({ text: Message.default("") }),
  result: z.object({
    data: z.array(z.object({ text: z.string(), label: z.string(), description: z.string() })),
    next: z.null(),
  }),
  run: async (ctx, { text }) => ({ data: await complete(openChat(ctx), text), next: null }),
});

export const chat = defineFeature({
  id: "chat",
  strings,
  settings: chatSettings,
  documents: [members, roles],
  privacy: { own: [members], impersonal: [roles] },
  innerCommands: [recordDeparture, recordRoles],
  operations: [sendChat, completeChat],
  chat: [help],
  announcers: [unlockAnnouncer],
});
