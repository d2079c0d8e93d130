export const IMPORT_LIMIT_MIB = 200;
/** In bytes. Whoever has the file checks this before reading it. */
export const IMPORT_LIMIT = IMPORT_LIMIT_MIB * 2 ** 20;
