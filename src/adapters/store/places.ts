import { join, resolve } from "node:path";

export const DEFAULT_DATA = "./guildhall-data";

export const sqlitePath = (data = DEFAULT_DATA): string => join(resolve(data), "guildhall.sqlite");
