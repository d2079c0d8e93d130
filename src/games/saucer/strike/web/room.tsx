import { Redirect } from "wouter";
import { defineStrings, useStrings } from "../../../../../web/src/kit/index.ts";
import type { Room } from "../../web/rooms.ts";
import { BossArt } from "./art/BossArt.tsx";

const strings = defineStrings({
  en: { pitch: "Five players, one boss, and a bounty." },
  fa: { pitch: "پنج بازیکن، یک غول و یک جایزه." },
});

/** A door in the Saucer. The fights have a page of their own. */
export const strikeRoom: Room = {
  id: "strike",
  title: { en: "Crumble Strike", fa: "نبرد کلوچه‌ای" },
  icon: "sword-clash",
  color: "#ff7a52",
  feature: "strike",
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
