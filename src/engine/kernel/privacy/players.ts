import { z } from "zod";
import { requireAllFeatures, type DocumentType } from "../content.ts";
import { returnItems } from "../../progression/holdings.ts";
import type { CommandContext, QueryContext } from "../context.ts";
import { accounts, MINT } from "../../ledger/accounts.ts";
import { subjects } from "../../ledger/subjects.ts";
import { corePrivacy } from "./core.ts";
import type { Privacy } from "./declaration.ts";
import { tombstoneOf, tombstones } from "../../ledger/tombstones.ts";

/** Reads a document of any version as it is stored. */
const untyped = (kind: string): DocumentType => ({
  kind,
  version: Number.MAX_SAFE_INTEGER,
  schema: z.unknown(),
  upgrade: (data) => data,
});

function declarations({ content }: QueryContext): { privacy: Privacy; builtIn?: boolean }[] {
  requireAllFeatures(content);
  const features = [...content.features, ...content.idle];
  const loaded = features.flatMap(({ documents = [] }) => documents.map(({ kind }) => kind));
  const orphans = content.orphanedDocuments.filter((kind) => !loaded.includes(kind));
  return [
    { privacy: corePrivacy, builtIn: true },
    ...features.flatMap(({ privacy, builtIn }) => (privacy ? { privacy, builtIn } : [])),
    { privacy: { own: orphans.map(untyped) } },
  ];
}

type Sections = Record<string, unknown>;

/** Names Guildhall's own sections of a download. One whose name is taken gets the reserved prefix. */
export const besideSections = <T>(taken: Sections, ours: Record<string, T>): Record<string, T> =>
  Object.fromEntries(
    Object.entries(ours).map(([name, held]) => [
      Object.hasOwn(taken, name) ? `built_in_${name}` : name,
      held,
    ]),
  );

/** What the documents hold about a player, by section. */
export async function collectPlayer(ctx: QueryContext): Promise<Sections> {
  const [ours, makers]: [Sections, Sections] = [{}, {}];
  for (const { privacy, builtIn } of declarations(ctx)) {
    const { own = [], kept = [] } = privacy;
    const sections = builtIn ? ours : makers;
    for (const type of [...own, ...kept]) sections[type.kind] = await ctx.get(type, ctx.player);
    Object.assign(sections, await privacy.collect?.(ctx));
  }
  return { ...besideSections(makers, ours), ...makers };
}

/**
 * Deletes a player from every document, and returns their money to the mint. Returns the texts of
 * theirs that the logs may repeat.
 */
export async function erasePlayer(ctx: CommandContext): Promise<string[]> {
  const texts = new Set([(await ctx.subject()).name]);
  // Each feature is erased before those that it needs, and the engine's own documents last.
  for (const { privacy } of declarations(ctx).reverse()) {
    await privacy.erase?.(ctx, (text) => texts.add(text));
    await ctx.settle();
    for (const type of privacy.own ?? []) ctx.remove(type, ctx.player);
  }

  for (const [currency, amount] of Object.entries(await ctx.balances())) {
    await ctx.transfer({ from: ctx.self, to: MINT, currency, amount, reason: "deletion" });
  }
  await returnItems(ctx, ctx.self, "deletion");
  // Nothing else can be left in it, since content cannot drop a currency that someone holds.
  ctx.put(accounts, ctx.self, (await ctx.get(accounts, ctx.self)) ?? {});
  ctx.put(tombstones, ctx.self, tombstoneOf(await ctx.subject()));
  ctx.remove(subjects, ctx.self);
  return [...texts];
}
