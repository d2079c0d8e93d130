// Joins the parts: who the player is, their save, the camp and the run.
import { newKey } from "guildhall/client";
import { ownCode, signIn, switchTo } from "./account.js";
import { drawBundle, drawCamp } from "./camp-screen.js";
import { openCamp } from "./camp.js";
import { ask, button, el, icon, onEnter, toast } from "./dom.js";
import { beginRun, resultOf } from "./dungeon.js";
import { drawRun, stepByKey } from "./run-screen.js";
import { isSame, openSave } from "./save.js";

const screen = document.querySelector("#screen");
let camp, save, drawnRun;

function draw() {
  const { run } = save.get();
  screen.replaceChildren(
    run ? drawRun(run, drawnRun, { play, finish }) : drawCamp(camp, { begin, gain, rename }),
  );
  if (run)
    screen
      .querySelector(run.phase === "walking" ? ".card:enabled" : ".sheet button")
      .focus({ preventScroll: true });
  drawnRun = run;
}

function play(run) {
  save.set({ run });
  draw();
}

function begin() {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  play(beginRun(newKey(), seed, camp.known.me.items));
  scrollTo(0, 0);
}

/** Takes no other press until a request is answered, and shows a refusal. */
async function attempt(request) {
  screen.inert = true;
  try {
    return await request();
  } catch (error) {
    toast(error.message);
    // A refusal often means that the camp is out of date, as when another device has spent.
    await camp.refreshAll().catch(() => undefined);
  } finally {
    screen.inert = false;
    draw();
  }
}

const askToRetry = () =>
  ask("No connection", [el("p", {}, "Nothing is lost, and nothing counts twice.")], ["Try again"], {
    insists: true,
  });

async function gain(title, request) {
  const gained = (await attempt(request)) ?? {};
  if (Object.keys(gained).length === 0) return;
  const prize = drawBundle(camp.known, gained, { named: true });
  await ask(title, [el("div.prize", {}, icon("open-treasure-chest"), prize)], ["Take it"]);
}

const finish = () =>
  gain("You bring home", async () => {
    const { run } = save.get();
    await save.sent();
    if (save.get().run !== run) return undefined;
    const gained = await camp.report(run, resultOf(run)).catch((error) => {
      // These refusals are final. After any other failure the run stays, to be sent again.
      if (![400, 409, 422].includes(error.status)) throw error;
      toast(error.status === 422 ? "Another device has finished this run." : error.message);
    });
    save.set({ run: null });
    return gained;
  });

async function rename() {
  const field = el("input", { value: camp.known.me.name, maxLength: 32, ariaLabel: "Name" });
  onEnter(field, () => field.closest("dialog").close("Save"));
  const answer = await ask("Your name on the board", [field], ["Cancel", "Save"]);
  if (answer === "Save") await attempt(() => camp.rename(field.value));
}

async function keepsMine(mine, theirs) {
  if (isSame(mine, theirs)) return false;
  const describe = ({ run }) =>
    run ? `floor ${run.floor}, with ${run.health} health and ${run.gold} gold` : "in camp";
  const answer = await ask(
    "Another device has played on",
    [el("p", {}, `There: ${describe(theirs)}.`), el("p", {}, `Here: ${describe(mine)}.`)],
    ["Continue from there", "Keep this one"],
    { insists: true },
  );
  return answer === "Keep this one";
}

function showDevices() {
  const field = el("input", {
    ariaLabel: "Code from your other device",
    placeholder: "Other code",
    autocomplete: "off",
  });
  const problem = el("p.lacking", { role: "alert" });
  const enter = () => switchTo(field.value).catch((error) => (problem.textContent = error.message));
  onEnter(field, enter);
  void ask("Play on another device", [
    el("p", {}, "Enter this code there. Keep it secret: whoever has it can play as you."),
    el("code", {}, ownCode().match(/.{4}/g).join("-")),
    el("p", {}, "Or enter another device’s code. It replaces the code above, so note that first."),
    el("div.row", {}, field, button("Continue", enter)),
    problem,
  ]);
}

/** Energy refills, days end, other devices spend, and the content file changes. */
async function catchUp() {
  await camp.refreshAll().catch(() => undefined);
  if (!save.get().run) draw();
}

async function start() {
  const player = await signIn(ownCode());
  camp = await openCamp(player, { askToRetry });
  save = await openSave(player, {
    keepsMine,
    onReplaced: () => (draw(), catchUp()),
    onStatus: (text) => (document.querySelector("#cloud").textContent = text),
  });
  draw();

  player.listen({
    onNotice({ type, data }) {
      if (type === "level_reached") toast(`You reached level ${data.level}!`);
      for (const { subject, name } of type === "achievement_unlocked" ? data.unlocks : []) {
        if (subject.id === camp.known.me.id) toast(`Achievement: ${name.en}`);
      }
    },
  });
  setInterval(() => document.hidden || catchUp(), 60_000);
  addEventListener("visibilitychange", () => document.hidden || (save.catchUp(), catchUp()));
  addEventListener("keydown", (event) => {
    const run = !document.querySelector("dialog") && stepByKey(save.get().run, event.key);
    if (!run) return;
    event.preventDefault();
    play(run);
  });
}

document.querySelector("#devices").onclick = showDevices;
start().catch((error) => {
  const again = button("Try again", () => location.reload());
  screen.replaceChildren(el("div.loading", {}, el("p", {}, error.message), again));
});
