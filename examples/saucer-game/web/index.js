// Dunk's room in the Saucer. The browser runs these files as they are, with no build step.
import { defineWeb, html, useTranslator } from "guildhall/web";
import { rooms } from "guildhall/web/saucer";
import { Glass } from "./glass.js";
import { Room } from "./room.js";

export default defineWeb({
  styles: [new URL("./dunk.css", import.meta.url)],
  contributions: [
    rooms.add({
      id: "dunk",
      title: { en: "Dunk", fa: "شیر و کلوچه" },
      icon: "milk-carton",
      color: "#8fd8ff",
      Art: () => html`<${Glass} bet="soak" miniature />`,
      Pitch: function Pitch() {
        return useTranslator().say("dunk.pitch");
      },
      Inside: Room,
    }),
  ],
});
