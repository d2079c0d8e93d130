import { query, Refusal } from "../engine/index.ts";
import { unusedCommands, type Chat, type ChatCommand, type Param } from "./commands.ts";
import { phrase } from "./params.ts";

const beStaff = query({
  name: "be_staff",
  summary: "Refuses anyone but staff.",
  access: "staff",
  role: "moderator",
  run: () => ({}),
});

export const requireStaff = (chat: Pick<Chat, "call">): Promise<unknown> => chat.call(beStaff, {});

/** A filter for the commands that help and completions show to the caller. */
export async function listedFor(chat: Chat): Promise<(command: ChatCommand) => boolean> {
  const isStaff = await requireStaff(chat).then(
    () => true,
    (error: unknown) => {
      if (error instanceof Refusal) return false;
      throw error;
    },
  );
  const unused = unusedCommands(chat.content);
  return ({ name, staff }) => (isStaff || !staff) && !unused.includes(name);
}

/** Why, for the staff log. After another phrase it is typed behind a `|`. */
export const staffReason = (): Param<string> => phrase();

/** For a call that concerns no player, so that the staff log names none. */
export const NOBODY = { player: undefined };
