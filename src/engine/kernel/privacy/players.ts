import type { CommandContext, QueryContext } from "../context.ts";
import { accounts, MINT } from "../../ledger/accounts.ts";
import { subjects } from "../../ledger/subjects.ts";
import { corePrivacy } from "./core.ts";
import type { Privacy } from "./declaration.ts";
import { tombstoneOf, tombstones } from "../../ledger/tombstones.ts";

const declarations = ({ content }: QueryContext): Privacy[] => [
  corePrivacy,
  ...[...content.features, ...content.idle].flatMap(({ privacy }) => privacy ?? []),
];

/** What the documents hold about a player, by section. */
export async function collectPlayer(ctx: QueryContext): Promise<Record<string, unknown>> {
  const sections: Record<string, unknown> = {};
  for (const privacy of declarations(ctx)) {
    const { own = [], kept = [] } = privacy;
    for (const type of [...own, ...kept]) sections[type.kind] = await ctx.get(type, ctx.player);
    Object.assign(sections, await privacy.collect?.(ctx));
  }
  return sections;
}

/**
 * Deletes a player from every document, and returns their money to the mint. Returns the texts of
 * theirs that the logs may repeat.
 */
export async function erasePlayer(ctx: CommandContext): Promise<string[]> {
  const texts = new Set([(await ctx.subject()).name]);
  // Each feature is erased before those that it needs, and the engine's own documents last.
  for (const privacy of declarations(ctx).reverse()) {
    await privacy.erase?.(ctx, (text) => texts.add(text));
    await ctx.settle();
    for (const type of privacy.own ?? []) ctx.remove(type, ctx.player);
  }

  for (const [currency, amount] of Object.entries(await ctx.balances())) {
    await ctx.transfer({ from: ctx.self, to: MINT, currency, amount, reason: "deletion" });
  }
  // Nothing else can be left in it, since content cannot drop a currency that someone holds.
  ctx.put(accounts, ctx.self, (await ctx.get(accounts, ctx.self)) ?? {});
  ctx.put(tombstones, ctx.self, tombstoneOf(await ctx.subject()));
  ctx.remove(subjects, ctx.self);
  return [...texts];
}
