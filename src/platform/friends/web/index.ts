import { lazy } from "react";
import { defineWeb, unreadMarks } from "guildhall/web";
import { profileActions } from "../../profile/web/api.ts";
import { Invitations } from "./Invitations.tsx";
import { useNotices } from "./notices.ts";
import { LOOK, useAlerts } from "./reads.ts";

const title = { en: "Friends", fa: "دوستان" };
const load = (): Promise<typeof import("./FriendsPage.tsx")> => import("./FriendsPage.tsx");
const useUnread = (): number => useAlerts()?.requests ?? 0;

export default defineWeb({
  feature: "friends",
  order: 162,
  pages: [
    { path: "/friends", group: "community", icon: LOOK.icon, title, load },
    { path: "/friends/add/:code", title, load },
  ],
  home: {
    href: "/friends",
    tour: {
      en: "Answer your friend requests, then see how you rank among your friends.",
      fa: "به درخواست‌های دوستی پاسخ بدهید و رتبه‌تان را میان دوستان ببینید.",
    },
  },
  Banner: Invitations,
  useNotices,
  frequentNotices: ["friends_changed", "friend_asked", "friend_accepted", "friend_invited"],
  contributions: [
    unreadMarks.add({ href: "/friends", useUnread }),
    profileActions.add({ Action: lazy(() => import("./OnProfile.tsx")) }),
  ],
});
