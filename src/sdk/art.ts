// `guildhall/art`: SVG shapes, portraits and playing cards, for the server and for a browser.
export * from "../common/art/cards.ts";
export * from "../common/art/portraits.ts";
export * from "../common/art/shapes.ts";
