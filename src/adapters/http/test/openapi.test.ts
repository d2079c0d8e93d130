import { createConfig, lintFromString } from "@redocly/openapi-core";
import { expect, test } from "vitest";
import { z } from "zod";
import { awkward } from "../../../../test/support/awkward-schemas.ts";
import { command, query } from "../../../engine/index.ts";
import { knownFeatures } from "../../../guildhall.ts";
import { describeApi } from "../openapi.ts";

test("the document, with a plugin's routes, has no error by Redocly's recommended rules", async () => {
  const document = describeApi([...knownFeatures(), awkward], "1");
  const config = await createConfig({ extends: ["recommended"] });
  const lint = async (each) =>
    (await lintFromString({ source: JSON.stringify(each), config }))
      .filter(({ severity }) => severity === "error")
      .map(({ ruleId, message, location }) => `${ruleId}: ${message} ${location[0].pointer}`);
  expect(await lint(document)).toEqual([]);
  expect(await lint({ ...describeApi([], "1"), servers: [] })).toEqual([
    expect.stringContaining("no-empty-servers"),
  ]);

  const { paths, components } = document;
  expect(JSON.stringify(paths)).not.toContain('"properties":');
  expect(Object.keys(components.schemas)).toEqual(
    expect.arrayContaining(["Player", "Session", "PurchaseRequest", "PurchaseReply", "Problem"]),
  );
  expect(Object.keys(paths["/v1/players/{id}/purchases"].post.responses).join(" ")).toBe(
    "200 400 401 403 404 409 413 422 429 default",
  );
});

const Fish = z.object({ weight: z.int(), spots: z.array(z.object({ color: z.string() })) });
const fishing = {
  id: "fishing",
  operations: [
    command({
      name: "cast_line",
      route: "POST /v1/casts",
      access: "member",
      input: z.strictObject({ bait: z.string() }),
      result: z.object({
        fish: Fish.nullable().describe("If one bit."),
        boot: z.object({ color: z.string() }),
        rod: z.object({ wear: z.int() }).meta({ title: "Tackle" }),
      }),
    }),
    query({ name: "read_fish", route: "GET /v1/fish", access: "member", result: Fish }),
  ],
};
const schemasOf = (...features) => describeApi(features, "1").components.schemas;

test("a schema is named by its title or its first use, and is stated once", () => {
  const schemas = schemasOf(fishing);
  expect(Object.keys(schemas).join(" ")).toBe(
    "Amounts CastLineBoot CastLineReply CastLineRequest CastLineResult Fish FishSpot Problem Tackle",
  );
  expect(schemas.CastLineResult.properties.fish).toEqual({
    anyOf: [{ $ref: "#/components/schemas/Fish" }, { type: "null" }],
    description: "If one bit.",
  });
});

test("a later feature that wants a taken name gets another, and renames nothing", () => {
  const result = z.object({ fins: z.int(), like: Fish }).meta({ title: "Fish" });
  const operations = [query({ name: "read_pet", route: "GET /v1/pet", access: "member", result })];
  const { FishInfo, ...others } = schemasOf(fishing, { id: "pets", operations });
  expect(others).toEqual(schemasOf(fishing));
  expect(FishInfo.required).toEqual(["fins", "like"]);
});
