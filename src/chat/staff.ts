import { query, Refusal } from "../engine/index.ts";
import type { Chat, ChatCommand, Param } from "./commands.ts";
import { offeredCommands } from "./listing.ts";
import { phrase } from "./params.ts";

const beStaff = query({
  name: "be_staff",
  summary: "Refuses anyone but staff.",
  access: "staff",
  role: "moderator",
  run: () => ({}),
});

export const requireStaff = (chat: Pick<Chat, "call">): Promise<unknown> => chat.call(beStaff, {});

/** The commands that help and completions show to the caller. */
export async function listedFor(chat: Chat): Promise<ChatCommand[]> {
  const isStaff = await requireStaff(chat).then(
    () => true,
    (error: unknown) => {
      if (error instanceof Refusal) return false;
      throw error;
    },
  );
  return offeredCommands(chat.content, chat.features).filter(({ staff }) => isStaff || !staff);
}

/** Why, for the staff log. After another phrase it is typed behind a `|`. */
export const staffReason = (): Param<string> => phrase();

/** For a call that concerns no player, so that the staff log names none. */
export const NOBODY = { player: undefined };
