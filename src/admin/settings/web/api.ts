export { Rows as SettingRows } from "./Row.tsx";
