import { lazy } from "react";
import { defineWeb } from "guildhall/web";
import { profileActions } from "../../profile/web/api.ts";

export default defineWeb({
  feature: "pay",
  contributions: [profileActions.add({ Action: lazy(() => import("./Pay.tsx")) })],
});
