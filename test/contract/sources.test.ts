import { writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { describeRefusals, refusalBreaks } from "../../scripts/contract/refusals.ts";
import { describeSocket, socketBreaks } from "../../scripts/contract/socket.ts";
import { describeStoredNames, storedNameBreaks } from "../../scripts/contract/stored-names.ts";
import { scratchFolder } from "../support/databases.ts";

const SERVER = `
  declare const ctx: { notify(player: string | null, type: string, data: object): void };
  declare function refuse(code: string): void;
  const strings = { "refusal.sold_out": "Sold out.", "refusal.unknown_hat": "No such hat." };
  refuse("sold_out");
  refuse("unknown_" + "hat");
  const prize = { board: "xp", rank: Number(1) };
  ctx.notify("ann", "prize_won", prize);
  ctx.notify(null, "frozen", { frozen: Boolean(1) });
  function tell(type: string, player: string) { ctx.notify(player, type, { title: "Tea" }) }
  tell("plan_moved", "ann");`;

const CHANGES = [
  ['refuse("sold_out");', "", "the refusal sold_out is gone"],
  ['"refusal.unknown_hat"', '"refusal.unknown_cap"', "the refusal unknown_hat is gone"],
  ['ctx.notify("ann", "prize_won", prize);', "", "the message prize_won is gone"],
  ['"plan_moved"', '"plan_shifted"', "the message plan_moved is gone"],
  ['board: "xp", ', "", "prize_won.board is gone"],
  ["title:", "name:", "plan_moved.title is gone"],
  ["rank: Number(1)", "rank: String(1)", "prize_won.rank can no longer be number", "prize_won.rank can now be string"],
  ["function tell", 'ctx.notify(null, "frozen", {}); function tell', "frozen.frozen is gone"],
  ['board: "xp"', 'board: "xp", prize: 5'],
  ["function tell", 'ctx.notify(null, "thawed", {}); function tell'],
];

function programOf(text) {
  const file = join(scratchFolder(), "server.ts");
  writeFileSync(file, text);
  return ts.createProgram([file], { strict: true, lib: ["lib.es5.d.ts"], types: [] });
}

function describe(text, statusOf = () => 409) {
  const program = programOf(text);
  return { refusals: describeRefusals(program, statusOf), socket: describeSocket(program) };
}

const breaksOf = (before, after) => [
  ...refusalBreaks(before.refusals, after.refusals),
  ...socketBreaks(before.socket, after.socket),
];

test("the check fails on a lost code, message or field, and on no addition", () => {
  const before = describe(SERVER);
  for (const [from, to, ...expected] of CHANGES) {
    expect.soft(breaksOf(before, describe(SERVER.replace(from, to))), from).toEqual(expected);
  }
});

test("the check fails on a refusal with another status", () => {
  const after = describe(SERVER, (code) => (code === "sold_out" ? 410 : 409));
  expect(breaksOf(describe(SERVER), after)).toEqual(["the refusal sold_out is now 410, not 409"]);
});

test("the check fails on a new stored name that lacks the reserved prefix", () => {
  const program = programOf(`
    const POT = "pot";
    const bidsOf = (lot) => \`bids:\${lot}\`;
    const bids = { listings: ({ lot }) => [[bidsOf(lot), 0], ["built_in_bids", 0], ["orders", 0]] };
    const closing = { kind: "closing", step() {} };
    const feature = { escrows: ["lots"] };
    ctx.schedule(isLate ? "late" : "built_in_lot " + id, {});
    ctx.transfer({ from: "mint", to: POT });
    ctx.useCooldown("bid", 5);
    ctx.changeTally("bids_made", add);`);
  // prettier-ignore
  const unsafe = ["account lots", "account pot", "cooldown bid", "job closing", "list bids:*", "tally bids_made", "timer late"];
  expect(storedNameBreaks(describeStoredNames(program))).toEqual(
    unsafe.map((name) => expect.stringContaining(`the ${name} may be`)),
  );
});
