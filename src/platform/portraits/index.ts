import { defineFeature } from "guildhall/sdk";
import { readImage, readImageFile, removeImage, showImage, uploadImage } from "./operations.ts";
import { takeDownImage } from "./operations.ts";
import { readAvatar } from "./avatars.ts";
import { imageCommands } from "./chat.ts";
import { portraitSettings } from "./settings.ts";
import { images } from "./state.ts";
import { strings } from "./strings.ts";

export { imagesOf } from "./avatars.ts";
export { readShownImage } from "./operations.ts";

export const portraits = defineFeature({
  id: "portraits",
  settings: portraitSettings,
  strings,
  documents: [images],
  privacy: { own: [images] },
  operations: [
    readImage,
    uploadImage,
    showImage,
    removeImage,
    takeDownImage,
    readImageFile,
    readAvatar,
  ],
  chat: imageCommands,
  reactions: {
    // Whoever puts on a picture wants to see it, and the image would cover it.
    async item_equipped(ctx, { subject, data }) {
      if (data.slot === "picture") await ctx.updateSubject({ image: undefined }, subject);
    },
  },
});
