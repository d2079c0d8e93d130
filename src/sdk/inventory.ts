export { owns, wornItem } from "../engine/index.ts";
