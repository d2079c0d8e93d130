import { defineWeb, lazyExport, vaultPanels } from "guildhall/web";
import { useNotices } from "./notices.ts";

export default defineWeb({
  feature: "cookies",
  useNotices,
  contributions: [
    vaultPanels.add({
      currency: "cookies",
      Panel: lazyExport(() => import("./Vault.tsx"), "Vault"),
    }),
  ],
});
