import "./kit/styles/fonts.css";
import "./kit/styles/tokens.css";
import "./kit/styles/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { keepReadsFresh } from "./kit/api/freshness.ts";
import { App } from "./shell/App.tsx";

keepReadsFresh();

createRoot(document.getElementById("app") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

// A page over plain HTTP has no service worker, and the app does without.
if (import.meta.env.PROD && "serviceWorker" in navigator) {
  navigator.serviceWorker.register("/sw.js").catch(console.warn);
}
