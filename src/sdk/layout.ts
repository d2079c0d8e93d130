export { clip, fitsButton, menu, pageThrough, progressBar, sayMoney } from "../chat/index.ts";
export { iconPicture, itemPicture } from "../chat/index.ts";
export { sayBalance } from "../chat/index.ts";
export { sayBundle, sayPrices, sayRole, saySaleEnd, secondsUntil, usageOf } from "../chat/index.ts";
