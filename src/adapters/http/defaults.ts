/** For the command line and the library alike. */
export const DEFAULTS = {
  host: "127.0.0.1",
  port: 4400,
  playerRate: 20,
  signInRate: 60,
  publicRate: 200,
};
