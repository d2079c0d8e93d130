import "./kit/index.ts";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { keepReadsFresh } from "./kit/api/freshness.ts";
import { register } from "./kit/features/registry.ts";
import { App } from "./shell/App.tsx";
import { builtIn } from "./shell/built-in.ts";

register(...builtIn);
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
