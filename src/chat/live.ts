import type { CommandContext } from "../engine/index.ts";

export const TOPIC_CHANGED = "topic_changed";

/**
 * Has every live screen of a topic drawn again, once the command is committed. The whole realm
 * hears the topic's name, so it must hold no secret. With a `player`, only they hear it.
 */
export const topicChanged = (
  ctx: Pick<CommandContext, "notify">,
  topic: string,
  player?: string,
): void => ctx.notify(player ?? null, TOPIC_CHANGED, { topic });
