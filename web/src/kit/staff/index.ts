// What the console's sections build with, besides the kit.

export { useMay } from "./role.ts";
export { AmountField, amountOf, CurrencyField, SelectField } from "./fields.tsx";
export { DateField } from "./DateField.tsx";
export { PlayerLink } from "./PlayerLink.tsx";
export { StaffAction } from "./ReasonDialog.tsx";
export { Table, type Column } from "./Table.tsx";
export { PagedTable } from "./PagedTable.tsx";
export { PlayerField } from "./PlayerField.tsx";
export { PlayerLookup } from "./PlayerLookup.tsx";
export { Tick } from "./Tick.tsx";

/** @internal */
export * from "./internal.ts";
