export { AuraFrame, type Aura } from "./AuraFrame.tsx";
export { Avatar, ItemArt } from "./Avatar.tsx";
export { useCatalog, type Item } from "./catalog.ts";

/** @internal */
export { ProfileCard, useCard, type Card } from "./ProfileCard.tsx";
