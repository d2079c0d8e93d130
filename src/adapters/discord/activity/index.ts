import { GatewayDispatchEvents as Gateway } from "discord.js";
import type { GatewayMessageCreateDispatchData as Message } from "discord.js";
import type { SessionContext } from "../options.ts";
import { MessageCounter } from "./messages.ts";
import { VoiceCounter } from "./voice.ts";

/** Pays members for writing and talking, in the realms that have switched that on. */
export function followActivity(around: SessionContext): void {
  const { client, start } = around;
  const messages = new MessageCounter(around);
  client.ws.on(Gateway.MessageCreate, (message: Message) => start(() => messages.count(message)));
  start(() => new VoiceCounter(around).run());
}
