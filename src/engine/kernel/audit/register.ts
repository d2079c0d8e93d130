import type { Content } from "../content.ts";
import type { Holdings } from "./accounts.ts";
import type { Findings } from "./findings.ts";
import type { Reader } from "../../ledger/storage/port.ts";
import { badges } from "../../progression/badges.ts";
import type { Subject } from "../../ledger/subjects.ts";
import { open, streamOf } from "./stream.ts";

/** Sets what each account holds against the content, and against the records of the badges. */
export class Register {
  readonly #content: Content;
  readonly #findings: Findings;
  /** Every achievement's id, by that id and by its aliases. */
  readonly #ids = new Map<string, string>();
  readonly #badges = new Set<string>();
  readonly #owners = new Map<string, string>();
  readonly #unconfirmed = new Set<string>();

  constructor(content: Content, findings: Findings) {
    this.#content = content;
    this.#findings = findings;
    findings.listRetired(content);
    for (const { id, aliases, badge } of content.achievements.values()) {
      for (const name of [id, ...aliases]) this.#ids.set(name, id);
      if (badge) this.#badges.add(id);
    }
  }

  /** A manual badge's record is also its definition. */
  async readBadges(reader: Reader): Promise<void> {
    const stream = streamOf(reader, badges);
    for (let row = await stream.take(); row; row = await stream.take()) {
      const { id } = row;
      const record = open(badges, row, () =>
        this.#findings.malformed("badges", id, "its record does not fit its schema"),
      );
      if (record?.manual || !record) {
        this.#ids.set(id, id);
        this.#badges.add(id);
      }
      if (!record?.owner) continue;
      this.#owners.set(id, record.owner.subject);
      this.#unconfirmed.add(id);
    }
  }

  check(key: string, { balances, held, subject }: Holdings): void {
    // A house account, such as the vault, keeps the money of a removed game for its return.
    for (const currency of subject ? Object.keys(balances) : []) {
      if (!this.#content.currencies.has(currency))
        this.#findings.missing("currency", currency, key);
    }
    for (const name of Object.keys(held)) this.#checkUnlock(key, name);
    if (subject) this.#checkItems(key, subject);
  }

  finish(): void {
    for (const id of this.#unconfirmed) {
      const detail = `The badge ${id} is taken by ${this.#owners.get(id)}, who does not have it.`;
      this.#findings.report("badge_owner", detail);
    }
  }

  #checkUnlock(key: string, name: string): void {
    const id = this.#ids.get(name);
    if (id === undefined) this.#findings.missing("achievement", name, key);
    else this.#findings.held("achievements", id);

    if (this.#owners.get(name) === key) this.#unconfirmed.delete(name);
    else if (this.#owners.has(name) || this.#badges.has(id ?? name)) {
      this.#findings.report(
        "badge_owner",
        `${key} has the badge ${name}, but is not its one owner.`,
      );
    }
  }

  #checkItems(key: string, subject: Subject): void {
    const [{ items }, findings] = [this.#content, this.#findings];
    for (const id of Object.keys({ ...subject.items, ...subject.stock })) {
      if (items.has(id)) findings.held("items", id);
      else findings.missing("item", id, key);
    }
    for (const id of Object.keys(subject.quests ?? {})) findings.held("quests", id);
    for (const [slot, id] of Object.entries(subject.equipped)) {
      if (id in subject.items && (items.get(id)?.slot ?? slot) === slot) continue;
      findings.report(
        "bad_equipment",
        `${key} wears ${id} as ${slot}, unowned or in the wrong slot.`,
      );
    }
  }
}
