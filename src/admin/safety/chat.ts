import { chatCommand, param, texts } from "guildhall/sdk";
import { deleteOwn } from "./deletion.ts";

/** Typed, not pressed, since a slip of the finger must not delete an account. */
const CONFIRMATIONS = ["forever", "همیشه"];

const dataScreen = chatCommand({
  name: "privacy",
  aliases: ["mydata", "حریم"],
  private: true,
  params: {},
  run(chat) {
    const { t, commands } = chat;
    const signIn = commands.filter(({ name }) => name === "link");
    return {
      title: t.say("feature.safety"),
      text: t.say("privacy.download"),
      icon: "scroll-unfurled",
      link: chat.linkTo("/settings"),
      buttons: [
        [
          ...signIn.map(({ name }) => ({ label: t.say("privacy.sign_in"), command: name })),
          { label: t.say("privacy.delete"), command: "privacy delete", style: "danger" },
        ],
      ],
    };
  },
});

const deleteScreen = chatCommand({
  name: "privacy delete",
  private: true,
  params: { confirm: param.optional(param.phrase()) },
  async run(chat, { confirm = "" }) {
    const { t } = chat;
    const title = t.say("privacy.delete");
    if (CONFIRMATIONS.some((word) => texts.isSame(word, confirm))) {
      await chat.call(deleteOwn, {});
      return { title, text: t.say("privacy.deleted"), icon: "tombstone" };
    }
    const word = t.say("privacy.word");
    const ask = { label: t.say("privacy.type", { word }), placeholder: word };
    return {
      title,
      text: `${t.say("privacy.loses")}\n${t.say("privacy.stays")}`,
      icon: "hazard-sign",
      buttons: [[{ label: title, command: "privacy delete", style: "danger", ask }]],
      footer: ask.label,
    };
  },
});

export const screens = [dataScreen, deleteScreen];
