import type { CommandContext } from "../engine/index.ts";

export const TOPIC_CHANGED = "topic_changed";

/**
 * Has every live screen of a topic drawn again, once the command is committed. The whole realm
 * hears the topic's name, so it must hold no secret.
 */
export const topicChanged = (ctx: Pick<CommandContext, "notify">, topic: string): void =>
  ctx.notify(null, TOPIC_CHANGED, { topic });
