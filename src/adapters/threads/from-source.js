// Runs a task that is still TypeScript, as in tests and `npm run dev`. It is no part of the build.
import { register } from "tsx/esm/api";

register();

export default async ({ module, name, input }) => (await import(module))[name](input);
