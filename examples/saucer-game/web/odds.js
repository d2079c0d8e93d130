// The server and the page both read these, so they lie in the folder that is served.

export const NAMES = {
  dip: { en: "Dip", fa: "لب‌تر" },
  soak: { en: "Soak", fa: "خیس" },
  plunge: { en: "Plunge", fa: "شیرجه" },
};

/** What comes back for each cookie wagered, stake included. */
export const TIMES = { dip: 2, soak: 4, plunge: 10 };

/** The share of all wagers that comes back, at any depth. The rest feeds the vault. */
export const RETURN = 0.96;
