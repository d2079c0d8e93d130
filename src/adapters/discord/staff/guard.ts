import type { Surface } from "../../../chat/index.ts";
import { Refusal } from "../../../engine/index.ts";
import type { OwnCommandContext } from "../own-command.ts";
import { isServerStaff } from "./rank.ts";

/** A role that is only stored in the realm does not count here: Discord must vouch each time. */
export function requireRank(scene: OwnCommandContext): void {
  if (scene.rank) return;
  const { staffRole } = scene.chosen;
  throw new Refusal(isServerStaff(scene, staffRole) ? "untrusted_server" : "server_staff_only");
}

export const guardOf =
  (scene: OwnCommandContext): NonNullable<Surface["guard"]> =>
  (command, feature) => {
    const { manager, channel, parent, chosen } = scene;
    // Discord hides these from other members, but a server can override that, and dots ignore it.
    if (command.managersOnly && !manager) throw new Refusal("managers_only");
    if (command.staff) return requireRank(scene);
    const { gameChannels: allowed } = chosen;
    if (feature?.game && allowed.length > 0 && !allowed.includes(parent ?? channel)) {
      throw new Refusal("wrong_channel");
    }
    if (command.live && !scene.visible) throw new Refusal("hidden_channel");
  };
