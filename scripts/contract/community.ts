// What the bot stores for a server, written with the commands that it calls. Nothing reaches Discord.
import { keepLiveRecord, keepMarks } from "../../src/adapters/discord/live-records.ts";
import { storeLookup } from "../../src/adapters/discord/lookups.ts";
import { enrol, noteRoles } from "../../src/adapters/discord/members.ts";
import { storeReward } from "../../src/adapters/discord/roles/managing.ts";
import { offerPricedRoles } from "../../src/adapters/discord/roles/selling.ts";
import { storeAnnouncementChannel } from "../../src/adapters/discord/staff/operations.ts";
import { lendRole } from "../../src/adapters/discord/staff/passes.ts";
import { earnForVoice } from "../../src/community/activity/earning.ts";
import { DEFAULT_REALM } from "../../src/engine/index.ts";
import type { Guildhall } from "../../src/guildhall.ts";

const idAt = (place: number): string => `10000000000000000${place}`;
const [server, channel, message, user] = [idAt(1), idAt(2), idAt(3), idAt(4)];
const EARNED = { id: idAt(5), name: "Regular" };
const SOLD = { id: idAt(6), name: "Patron" };

/** One role is earned and one is bought. Both wait for a bot, the second with its price in escrow. */
async function queueRoles(hall: Guildhall, player: string): Promise<void> {
  const price = { currency: "coins", amount: 100 };
  for (const [{ id: role, name }, terms] of [
    [EARNED, { kind: "level", level: 2, activity: true }],
    [SOLD, { kind: "sale", ...price }],
  ] as const) {
    await hall.call(storeReward, { server, role, name, color: null, terms });
  }
  await hall.call("PUT /v1/staff/discord/level-roles", { replace: true });
  await hall.call(offerPricedRoles, {});
  await hall.call("POST /v1/players/{id}/grants", price, { player });
  await hall.call("POST /v1/players/{id}/offers/{offer}", { offer: `role_${SOLD.id}` }, { player });
}

/** Returns the id of the server's one member. */
export async function addCommunity(hall: Guildhall): Promise<string> {
  const { engine } = hall;
  const place = { server, roles: [], joinedAt: engine.now(), avatar: null };
  const member = { id: user, names: ["Member Bot"], bot: false, avatar: null, place };
  const { player } = await enrol(engine, DEFAULT_REALM, member, { usesBot: true });
  await noteRoles(engine, DEFAULT_REALM, server, [EARNED, SOLD]);
  const talk = { channels: [channel], minutes: 600, until: engine.now() };
  await hall.call(earnForVoice, talk, { player });
  await queueRoles(hall, player);

  await hall.call(lendRole, { server, role: "moderator" }, { player });
  await hall.call(storeAnnouncementChannel, { server, channel, name: "news" });
  const record = { message, channel, topic: "market", command: "market", player };
  await hall.call(keepLiveRecord, { message, record });
  await hall.call(keepMarks, { message, marks: [{ emoji: "✅", user, burst: false }] });

  const [imported] = (await hall.call("GET /v1/staff/imports", {})).data;
  const next = { import: imported?.id ?? "", stage: "done", after: "" } as const;
  await hall.call(storeLookup, { server, found: [], next });
  return player;
}
