export const POKE_LIMIT = 5;
export const NOTE_LIMIT = 200;
