export const MEBIBYTE_LIMIT = 25;
export const BYTE_LIMIT = MEBIBYTE_LIMIT * 2 ** 20;
export const MEGAPIXEL_LIMIT = 64;
/** A thin strip has few pixels, and would still be enormous once it was scaled to fill a square. */
export const SIDE_LIMIT = 20_000;
