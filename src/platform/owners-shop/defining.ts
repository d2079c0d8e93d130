// Stores what staff define, once the content's checks and the proofs have passed it.
import { setTimeout as sleep } from "node:timers/promises";
import { command, Refusal, schemas, z } from "guildhall/sdk";
import type { CommandContext, Content, EffectContext } from "guildhall/sdk";
import { ContentError, isDefinedByStaff, TRUSTED_MS } from "../../engine/index.ts";
import { findNewFault } from "../../proofs/index.ts";

/** Of offers, and again of items. They are stored in a document that every batch reads. */
export const DEFINITION_LIMIT = 100;
const PARTS_LIMIT = 10;

const EMOJI = new RegExp(
  "^(?:\\p{RGI_Emoji}|\\p{Extended_Pictographic}|<a?:\\w{2,32}:\\d{17,20}>)$",
  "v",
);

export const Emoji = z
  .string()
  .max(64)
  .refine((text) => EMOJI.test(text), { error: "give one emoji", params: { problem: "emoji" } })
  .describe("One emoji, which may be a server's own.");

export const fewParts = <S extends z.ZodType<object>>(bundle: S): S =>
  bundle.refine(
    (parts) => Object.keys(parts).length <= PARTS_LIMIT,
    `give ${PARTS_LIMIT} parts at most`,
  );

/** Refuses a new definition in a section that is full. */
export function checkRoom(content: Content, section: "offers" | "items", id: string): void {
  const own = [...content[section].keys()].filter((each) =>
    isDefinedByStaff(content, `${section}.${each}`),
  );
  if (own.length < DEFINITION_LIMIT || own.includes(id)) return;
  throw new Refusal("shop_full", { section, limit: DEFINITION_LIMIT });
}

interface Change {
  /** The name of its line in the staff log, and the facts of that line. */
  name: string;
  facts: { reason?: string } & Record<string, unknown>;
  definitions(current: Content): Record<string, unknown>;
  /** Runs in the same commit, and still sees the old content. */
  store?(ctx: CommandContext): Promise<void>;
}

async function refuseNewFault(before: Content, after: Content): Promise<void> {
  const cause = await findNewFault(before, after);
  if (cause) throw new Refusal("unsound_economy", { cause });
}

/** Once it returns, every process answers by the new content. */
export async function define(ctx: EffectContext, change: Change): Promise<void> {
  const logged = command({
    name: change.name,
    summary: "Stores what staff have defined for the shop.",
    access: "staff",
    input: z.looseObject({ reason: schemas.StaffReason }),
    async run(writing) {
      await change.store?.(writing);
      return {};
    },
  });
  try {
    await ctx.redefine({
      command: logged,
      input: change.facts,
      definitions: (current) => change.definitions(current),
      check: refuseNewFault,
    });
  } catch (error) {
    const [problem] = error instanceof ContentError ? error.problems : [];
    if (!problem) throw error;
    throw new Refusal("invalid_definition", {
      place: problem.path.join("."),
      cause: problem.message,
    });
  }
  await sleep(TRUSTED_MS);
}
