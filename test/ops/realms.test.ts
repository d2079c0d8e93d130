import { expect, test } from "vitest";
import { serversOf } from "../../src/adapters/cli/discord.ts";
import { bind, createRealm, listRealms, unbind } from "../../src/adapters/cli/realms.ts";
import { onBothDatabases } from "../support/databases.ts";
import { openHall } from "../support/hall.ts";

const [FIRST, SECOND] = ["900000000000000001", "900000000000000002"];

onBothDatabases("realms", (kind) => {
  test("are created once, listed with their servers, and lost to a server that is unbound", async () => {
    const hall = await openHall({ kind });
    const { engine } = hall;
    expect((await createRealm(engine, "club")).json.created).toBe(true);
    const ann = await hall.join("ann", "Ann", "club");
    expect((await createRealm(engine, "club")).json.created).toBe(false);
    await expect(createRealm(engine, "two words")).rejects.toThrow("id is 1 to 64");

    expect((await serversOf(engine).bindingOf(FIRST)).realm).toBe("default");
    await bind(engine, SECOND, "club");
    expect((await listRealms(engine)).json.data).toEqual([
      { id: "club", servers: [SECOND] },
      { id: "default", servers: [FIRST] },
    ]);

    for (const server of [FIRST, SECOND]) await unbind(engine, server);
    expect((await listRealms(engine)).text).toBe("club\ndefault");
    await expect(unbind(engine, FIRST)).rejects.toThrow("is not bound");
    await expect(unbind(engine, "mine")).rejects.toThrow("17 to 20 digits");
    expect((await serversOf(engine).bindingOf(FIRST)).realm).toBe(`discord-${FIRST}`);
    expect((await ann.read()).name).toBe("Ann");
  });
});
