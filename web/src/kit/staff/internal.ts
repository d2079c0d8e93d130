// For Guildhall's own sections. The package's types leave these out, so they may change.

export { endOfDate, playerIdsOf } from "./fields.tsx";
export { PartyName } from "./PartyName.tsx";
export { ReasonDialog } from "./ReasonDialog.tsx";
export { ROLE, ROLES } from "./role.ts";
export { RoleTag } from "./RoleTag.tsx";
