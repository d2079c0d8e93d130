import { expect, test } from "vitest";
import { gameFolderOf } from "../game-folder.ts";

test("a game's folder that holds the data is refused", () => {
  for (const [folder, data] of [
    [".", "guildhall-data"],
    ["game/", "./game"],
    ["..", "data"],
    ["game", "game/..data"],
  ]) {
    expect(() => gameFolderOf({ static: folder, data }), folder).toThrow("holds the data folder");
  }
  for (const data of ["game-data", ".", "/var/data"]) {
    expect(gameFolderOf({ static: "game", data })).toBe("game");
  }
});
