import { dig } from "./command.js";

/** @type {import("guildhall/sdk").FeatureDefinition["simulate"]} */
export const simulate = ({ attempt }) => ({
  // Every player digs once whenever they come.
  async arrive({ player }) {
    await attempt(player, dig, {});
  },
  flows: { digging: "Digging" }, // What the report calls the ledger's reason.
});
