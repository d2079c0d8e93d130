import { defineStrings } from "../kit/index.ts";

export const strings = defineStrings({
  en: {
    card: "{rank, select, A {Ace} 2 {Two} 3 {Three} 4 {Four} 5 {Five} 6 {Six} 7 {Seven} 8 {Eight} 9 {Nine} T {Ten} J {Jack} Q {Queen} other {King}} of {suit, select, S {spades} H {hearts} D {diamonds} other {clubs}}",
    faceDown: "A card, face down",
  },
  fa: {
    card: "{rank, select, A {آس} 2 {دو} 3 {سه} 4 {چهار} 5 {پنج} 6 {شش} 7 {هفت} 8 {هشت} 9 {نه} T {ده} J {سرباز} Q {بی‌بی} other {شاه}} {suit, select, S {پیک} H {دل} D {خشت} other {گشنیز}}",
    faceDown: "ورق پشت‌ورو",
  },
});
