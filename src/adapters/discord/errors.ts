// What can go wrong with Discord, in words that tell the operator how to mend it.
import { DiscordAPIError, GatewayCloseCodes, PermissionFlagsBits } from "discord.js";
import { PermissionsBitField, RESTJSONErrorCodes as Code } from "discord.js";
import { MINUTE } from "../../engine/index.ts";

const LONGEST_WAIT = 15 * MINUTE;
export const PORTAL = "https://discord.com/developers/applications";

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks } = PermissionFlagsBits;
export const NEEDED_IN_CHANNELS = new PermissionsBitField([
  ViewChannel,
  SendMessages,
  SendMessagesInThreads,
  EmbedLinks,
  PermissionFlagsBits.AttachFiles,
  PermissionFlagsBits.AddReactions,
  PermissionFlagsBits.ReadMessageHistory,
]).freeze();
const INVITED_WITH = NEEDED_IN_CHANNELS.add(PermissionFlagsBits.ManageRoles);

export const mayPost = (rights: Readonly<PermissionsBitField> | null, inThread = false): boolean =>
  rights?.has([ViewChannel, EmbedLinks, inThread ? SendMessagesInThreads : SendMessages]) ?? false;

export const inviteLink = (application: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${application}` +
  `&scope=bot+applications.commands&permissions=${INVITED_WITH.bitfield}`;

/**
 * This keeps the bot far below Discord's limit of 1,000 sign-ins a day, past which it resets the
 * token.
 */
export const backOff = (first: number, failures: number): number =>
  Math.min(first * 2 ** failures, LONGEST_WAIT);

export const codeOf = (error: unknown): unknown => (error as { code?: unknown } | undefined)?.code;

const hasCode =
  (...codes: unknown[]) =>
  (error: unknown): boolean =>
    codes.includes(codeOf(error));

/**
 * Whether a message can never be edited again: it, its channel, its realm or its interaction is
 * gone.
 */
export const isGone = hasCode(
  Code.UnknownMessage,
  Code.UnknownChannel,
  Code.UnknownWebhook,
  Code.InvalidWebhookToken,
  "unknown_realm",
);

/** Discord will never take this message, however often it is sent. */
export const isUnsendable = hasCode(
  Code.InvalidFormBodyOrContentType,
  Code.RequestEntityTooLarge,
  Code.ExplicitContentCannotBeSentToTheDesiredRecipient,
  Code.MessageWasBlockedByAutomaticModeration,
  Code.MessageBlockedByHarmfulLinksFilter,
);

/** The last is for someone who shares no server with the bot. */
export const refusesDirectMessages = hasCode(
  Code.CannotSendMessagesToThisUser,
  Code.UnknownUser,
  50_278,
);

/** A failure whose message is already advice. */
export class ExplainedError extends Error {
  override readonly name = "ExplainedError";
}

/** Anything else cannot go in a header, and would look like a fault of the network. */
export const isWellFormed = (token: string): boolean => /^[\x20-\x7e]+$/.test(token);

export const badToken = (): ExplainedError =>
  new ExplainedError(
    `Discord refused the token. At ${PORTAL}, open your application, choose Bot and Reset Token, put the new token in DISCORD_TOKEN, and restart Guildhall.`,
  );

export const lacksPermission = (): ExplainedError =>
  new ExplainedError(
    "The bot lacks a permission there. Give its role View Channel, Send Messages, Embed Links, Attach Files, Add Reactions and Read Message History in that channel.",
  );

export const unreachable = (cause: string): ExplainedError =>
  new ExplainedError(
    `Discord cannot be reached (${cause}). Check this machine's connection and firewall, and https://discordstatus.com.`,
  );

/** For a close of the gateway after which discord.js does not come back by itself. */
export function closedWith(code: GatewayCloseCodes): ExplainedError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return badToken();
  if (code === GatewayCloseCodes.DisallowedIntents) {
    return new ExplainedError(
      `Dot commands need the Message Content intent. At ${PORTAL}, open your application, choose Bot and turn it on; or unset GUILDHALL_DISCORD_DOT_COMMANDS.`,
    );
  }
  if (code === GatewayCloseCodes.ShardingRequired) {
    return new ExplainedError(
      "The bot is in 2,500 servers or more, which is more than Guildhall serves.",
    );
  }
  return new ExplainedError(`Discord closed the connection with code ${code}. Update Guildhall.`);
}

/** Advice on any failure to talk to Discord. */
export function adviceOn(error: unknown): string {
  if (error instanceof ExplainedError) return error.message;
  const code = codeOf(error);
  const cause = (error instanceof Error && error.message) || String(code ?? error);
  const oneLine = cause.replace(/\s+/g, " ").slice(0, 300);
  if (code === "TokenInvalid") return badToken().message;
  if (!(error instanceof DiscordAPIError)) return unreachable(oneLine).message;
  if (error.status === 401) return badToken().message;
  if (code === Code.MissingPermissions || code === Code.MissingAccess)
    return lacksPermission().message;
  if (code === Code.UnknownChannel) {
    return "The channel is gone. Type /server announce in another one.";
  }
  return `Discord refused the request (${oneLine}).`;
}
