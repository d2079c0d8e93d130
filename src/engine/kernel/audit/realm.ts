import type { Content, DocumentType } from "../content.ts";
import type { QueryContext } from "../context.ts";
import { everyAccount, PER_ACCOUNT } from "./accounts.ts";
import { Findings, type Audit } from "./findings.ts";
import { StoreUnavailable, type Reader } from "../../ledger/storage/port.ts";
import { badges } from "../../progression/badges.ts";
import { Register } from "./register.ts";
import { open, streamOf } from "./stream.ts";

export interface AuditSource {
  reader: Reader;
  documents: readonly DocumentType[];
  /** Undefined when the stored content cannot be used, which it has then reported. */
  content(findings: Findings): Promise<Content | undefined>;
  view(content: Content): QueryContext;
}

/**
 * Checks one snapshot of a realm: every balance against its entries, every unlock against its
 * definition and payment, every document against its schema, and each feature by its own rules.
 */
export async function auditRealm(source: AuditSource): Promise<Audit> {
  const { reader, documents } = source;
  const findings = new Findings();
  const { report } = findings;
  const content = await source.content(findings);

  const register = content && new Register(content, findings);
  await register?.readBadges(reader);
  for await (const [key, holdings] of everyAccount(reader, report)) register?.check(key, holdings);
  register?.finish();

  for (const type of documents.filter((each) => !PER_ACCOUNT.includes(each) && each !== badges)) {
    const stream = streamOf(reader, type);
    for (let row = await stream.take(); row; row = await stream.take()) open(type, row, report);
  }

  if (!content) return findings.audit;
  for (const feature of content.features) {
    try {
      for (const detail of (await feature.audit?.(source.view(content))) ?? []) {
        report(feature.id, detail);
      }
    } catch (error) {
      // A feature trusts its documents, so a broken one can stop its check. The others still run.
      if (error instanceof StoreUnavailable) throw error;
      report(feature.id, `Its check could not finish: ${(error as Error).message}.`);
    }
  }
  return {
    ...findings.audit,
    ...(content.missing.length > 0 && { unchecked: [...content.missing] }),
  };
}
