import { lazy } from "react";
import { Redirect } from "wouter";
import { defineStrings, useStrings } from "guildhall/web";
import type { Room } from "../../web/api.ts";

const BossArt = lazy(async () => ({ default: (await import("./art/BossArt.tsx")).BossArt }));

const strings = defineStrings({
  en: { pitch: "Five players, one boss, and a bounty." },
  fa: { pitch: "پنج بازیکن، یک غول و یک جایزه." },
});

/** A link in the Saucer's lobby. The fights have a page of their own. */
export const strikeRoom: Room = {
  id: "strike",
  title: { en: "Crumble Strike", fa: "نبرد کلوچه‌ای" },
  icon: "sword-clash",
  color: "#ff7a52",
  last: true,
  Art: () => (
    <div style={{ height: 110 }}>
      <BossArt boss="golem" />
    </div>
  ),
  Pitch: function Pitch() {
    return useStrings(strings).say("pitch");
  },
  Inside: () => <Redirect href="/strike" replace />,
};
