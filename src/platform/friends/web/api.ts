// What other features' pages may import.
export { InviteFriends } from "./InviteFriends.tsx";
export { invitationCards } from "./points.ts";
