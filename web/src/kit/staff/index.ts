// What the console's sections build with, besides the kit.

export { ROLE, ROLES, useMay } from "./role.ts";
export {
  AmountField,
  amountOf,
  CurrencyField,
  endOfDate,
  playerIdsOf,
  SelectField,
} from "./fields.tsx";
export { DateField } from "./DateField.tsx";
export { PlayerLink } from "./PlayerLink.tsx";
export { ReasonDialog, StaffAction } from "./ReasonDialog.tsx";
export { Table, type Column } from "./Table.tsx";
export { PagedTable } from "./PagedTable.tsx";
export { PartyName } from "./PartyName.tsx";
export { PlayerField } from "./PlayerField.tsx";
export { PlayerLookup } from "./PlayerLookup.tsx";
export { RoleTag } from "./RoleTag.tsx";
export { Tick } from "./Tick.tsx";
