import { defineWeb } from "guildhall/web";
import { CalendarStep } from "./home-steps.tsx";
import { useClaimCount } from "./reads.ts";

const [title, icon] = [{ en: "Daily gifts", fa: "هدیه‌های روزانه" }, "calendar"];

export default defineWeb({
  feature: "calendars",
  order: 138,
  pages: [
    {
      path: "/calendars",
      group: "rewards",
      icon,
      title,
      load: () => import("./CalendarsPage.tsx"),
    },
  ],
  sections: [
    {
      id: "calendars",
      group: "events",
      order: 53,
      role: "moderator",
      icon,
      title,
      load: () => import("./CalendarsSection.tsx"),
    },
  ],
  home: {
    Steps: CalendarStep,
    useClaimCount,
    href: "/calendars",
    tour: { en: "Claim the first of a week of gifts.", fa: "نخستین هدیهٔ هفته را بگیرید." },
  },
});
