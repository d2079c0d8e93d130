import { chatCommand, type Button, type Chat, type Draft } from "guildhall/sdk";
import { readImage, showImage } from "./operations.ts";

async function describeImage(chat: Chat): Promise<Draft> {
  const { t } = chat;
  const { mayUpload, level, shown, stored } = await chat.call(readImage, {});
  const frame = { title: t.say("feature.portraits"), icon: "photo-camera" };
  if (!stored) {
    const text = mayUpload ? t.say("portraits.how") : t.say("refusal.image_locked", { level });
    return { ...frame, text };
  }
  const toggle: Button = shown
    ? { label: t.say("portraits.hide"), command: "image hide" }
    : { label: t.say("portraits.show"), command: "image show" };
  const text = t.say(shown ? "portraits.shown" : "portraits.hidden");
  return { ...frame, text, buttons: [[toggle]] };
}

export const imageCommands = [
  chatCommand({ name: "image", aliases: ["عکس"], params: {}, private: true, run: describeImage }),
  ...[true, false].map((shown) =>
    chatCommand({
      name: shown ? "image show" : "image hide",
      params: {},
      private: true,
      async run(chat) {
        await chat.call(showImage, { shown });
        return describeImage(chat);
      },
    }),
  ),
];
