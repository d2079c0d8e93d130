export { cooldownRefusal as refusal, readyAt } from "../engine/index.ts";
