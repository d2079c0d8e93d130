import { expect, onTestFinished, test } from "vitest";
import { fillRealm } from "../../scripts/contract/filling.ts";
import { emptyDatabase, rawSql } from "../support/databases.ts";

/** The kinds of document that a recorded realm goes without, by reason. */
// prettier-ignore
const ABSENT = {
  "they need Discord": [
    "built_in_discord_user", "built_in_discord_lookup", "discord_live", "discord_marks", "discord_choices",
    "discord_pass", "discord_rewards", "discord_grant", "built_in_discord_level_roles",
    "built_in_community_member", "built_in_community_role", "built_in_activity_voice_time",
  ],
  "they need a payment provider or a browser": ["order", "order_times", "push_device", "push_device_ids"],
  "they hold links that let someone in": ["link", "link_owner", "owner_link", "export_links"],
  "only a deleted player leaves them": ["remnant", "adventure_claims"],
  "they need archive files beside the database": ["built_in_log_archive", "built_in_log_archive_file", "built_in_carried_forward"],
  "they come of staff's bulk work, which the demo does not do": [
    "job", "bulk_adjustment", "bulk_adjustment_chunk", "reversal", "import", "import_rows", "built_in_activity_curve",
  ],
  "no bot pokes, limits itself, guesses a code or opens a private table": [
    "poke", "cookie_limits", "built_in_code_guesses", "hokm_code",
  ],
};

test("the realm that a release records has every kind of document", async () => {
  const database = await emptyDatabase();
  const { hall } = await fillRealm(database.data, Date.parse("2030-03-01T12:00:00Z"));
  onTestFinished(() => hall.close());
  const stored = await rawSql(database, "select distinct kind from documents");
  const accounted = new Set([...stored.map(({ kind }) => kind), ...Object.values(ABSENT).flat()]);

  const kinds = hall.engine.documents.map(({ kind }) => kind);
  const lacking = kinds.filter((kind) => !accounted.has(kind));
  expect(lacking, "use these in the feature's demo.ts").toEqual([]);
  expect(kinds).toEqual(expect.arrayContaining(Object.values(ABSENT).flat()));
}, 240_000);
