import { expect, onTestFinished, test, vi } from "vitest";
import { Command } from "commander";
import { addAdminCommands } from "../admin.ts";
import { addStaffCommands, inviteOwner } from "../staff.ts";
import { openHall } from "../../../../test/support/hall.ts";

test("the command line invites an owner, appoints staff, and does what staff do", async () => {
  const hall = await openHall({ kind: "SQLite", clock: Date });
  const printed = vi.spyOn(console, "log").mockImplementation(() => undefined);
  onTestFinished(() => printed.mockRestore());
  async function run(line) {
    const program = new Command().exitOverride();
    addStaffCommands(program);
    addAdminCommands(program);
    const words = [...line.split(" "), "--data", hall.database.data];
    await program.parseAsync(words, { from: "user" });
    return printed.mock.lastCall[0];
  }
  const ann = await hall.join("a1", "Ann");
  await hall.join("b1", "Bob");
  await hall.join("b2", "bob");

  await inviteOwner(hall.engine, "https://hall.example");
  const [, code] = /https:\/\/hall\.example\/owner#(\w+)$/.exec(printed.mock.lastCall[0]);
  await ann.call("POST /v1/players/{id}/role", { code });
  await inviteOwner(hall.engine, "https://hall.example");
  expect(printed).toHaveBeenCalledTimes(1);

  await expect(run("staff add bob --role admin")).rejects.toThrow("b1, b2");
  await expect(run("staff remove ann")).rejects.toThrow("last owner");
  await run("staff add b1 --role admin");
  const { data } = JSON.parse(await run("staff list --json"));
  expect(data.map(({ id, role }) => `${id} ${role}`)).toEqual(["a1 owner", "b1 admin"]);
  expect(await run("staff link --port 81")).toMatch(/http:\/\/127\.0\.0\.1:81\/owner#\w+$/);

  await run("admin give ann --currency coins --amount 2.5k --reason 2030");
  expect((await ann.read()).balances.coins).toBe(3500);
  const [entry] = JSON.parse(await run("admin search-ledger --player a1 --limit 1 --json")).data;
  expect(entry).toMatchObject({ note: "2030", actor: { id: "cli" } });
  await run(`admin reverse-entry --entry ${entry.id}`);
  await run(
    'admin adjust-balances --mode give --currency coins --amount 1 --players [{"id":"a1"}]',
  );
  expect((await ann.read()).balances.coins).toBe(1001);
});
