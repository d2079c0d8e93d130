import type { CommandContext, QueryContext } from "../context.ts";
import type { DocumentType } from "../content.ts";

/**
 * What a feature holds about players. Each of its kinds of document stands in one of the lists.
 * The hooks also run in a realm whose content leaves the feature out, since its documents stay.
 */
export interface Privacy {
  /** They hold nothing that a person wrote or chose, and at most a player's id, as the ledger does. */
  readonly impersonal?: readonly DocumentType[];
  /** Under the player's id. They are downloaded whole, and deleted. */
  readonly own?: readonly DocumentType[];
  /** Under the player's id. They are downloaded whole, and stay, so that coming back renews nothing. */
  readonly kept?: readonly DocumentType[];
  /** Those that `collect` and `erase` deal with. */
  readonly handled?: readonly DocumentType[];
  /** More for the download, by section. It must hold no secret, and no hidden card. */
  collect?(ctx: QueryContext): Promise<Record<string, unknown>>;
  /**
   * Takes the player, who still exists, out of the feature. Texts of theirs that notices or stored
   * replies may repeat go to `forget`.
   */
  erase?(ctx: CommandContext, forget: (text: string) => void): Promise<void> | void;
}
