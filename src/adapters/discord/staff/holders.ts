import { RESTJSONErrorCodes as Code } from "discord.js";
import { defaultPlayerOf } from "../../../chat/index.ts";
import type { Holders } from "../../../chat/index.ts";
import { Refusal } from "../../../engine/index.ts";
import { nameOf } from "../members.ts";
import type { OwnCommandContext } from "../own-command.ts";
import { askDiscord } from "../port.ts";
import { codeOf } from "../errors.ts";
import { roleIn } from "./reach.ts";

/** Everyone in a role of the server in which a command was given. */
export const holdersOf = (
  { engine, api, server }: OwnCommandContext,
  role: string,
): Promise<Holders> =>
  askDiscord({ engine }, async () => {
    const survey = await api.survey(server);
    if (!survey) throw new Refusal("role_obstacle", { cause: "bot_gone" });
    const { name } = roleIn(survey, role);
    const players: Holders["players"] = [];
    try {
      for await (const member of api.holdersOf(server, role)) {
        players.push({ id: defaultPlayerOf(member.id), name: nameOf(member) });
      }
    } catch (error) {
      throw codeOf(error) === Code.MissingAccess ? new Refusal("needs_members_intent") : error;
    }
    return { name, players };
  });
