import { defineWeb } from "guildhall/web";
import { PictureStep } from "./home-steps.tsx";

export default defineWeb({
  feature: "cosmetics",
  order: 102,
  home: {
    FirstSteps: PictureStep,
  },
});
