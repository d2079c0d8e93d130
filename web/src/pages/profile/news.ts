import { refresh, toast, useNotice, useTranslator } from "../../kit/index.ts";

/** Takes a removed image off every part of the screen, and says why it went. */
export function useImageNews(): void {
  const t = useTranslator();
  useNotice("image_removed", () => {
    toast({ tone: "bad", icon: "photo-camera", title: t.say("notice.image_removed") });
    refresh("GET /v1/players/{id}", "GET /v1/players/{id}/image");
  });
}
