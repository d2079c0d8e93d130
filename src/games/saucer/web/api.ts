// What other features' pages may import.
import "./saucer.css";

export { rooms, type Room } from "./rooms.ts";
export { HELD, useTable, type Played } from "./table.ts";
export { RoundVerdict, WagerBar } from "./WagerBar.tsx";
