import { defineWeb } from "guildhall/web";
import { useNotices } from "./notices.ts";

export default defineWeb({
  feature: "cookies",
  useNotices,
});
