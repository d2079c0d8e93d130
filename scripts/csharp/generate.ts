import type { Schema } from "../../src/adapters/http/openapi-schemas.ts";
import { writeMethods, type Paths } from "./methods.ts";
import { Models } from "./models.ts";

/** The text of each generated file of the C# client, by its path. */
export function csharpSources(openApi: Record<string, unknown>): Record<string, string> {
  const { paths, components } = openApi as {
    paths: Paths;
    components: { schemas: Record<string, Schema> };
  };
  const models = new Models(components.schemas);
  return {
    "clients/csharp/Runtime/Generated/Methods.cs": writeMethods(paths, models),
    "clients/csharp/Runtime/Generated/Models.cs": models.write(),
  };
}
