// Following one study after another: progress, the findings as the server draws them, replays and reports.
import { call } from "../api.js";
import { $, $$, h, keepingFocus } from "../dom.js";

const FIRST_POLL_MS = 150;
const POLL_MS = 500;
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
const findings = $("#findings");

let [study, opened, drawn, isPressed] = [null, null, "", false];

const pathOf = ({ id }) => `/lab/studies/${id}`;

function say(text, isTrouble = false) {
  Object.assign($("#note"), { textContent: text, className: isTrouble ? "trouble" : "" });
}

function show({ state, played, planned, note, html, findings: found }) {
  const isRunning = state === "running";
  $("#answer").dataset.state = study.state = state;
  $("#cancel").hidden = !isRunning;
  if (played) Object.assign($("progress"), { max: planned, value: played });
  const count = isRunning ? `${played.toLocaleString("en")} of ${planned.toLocaleString("en")}` : played.toLocaleString("en");
  $("#played").textContent = isRunning && !played ? "Starting…" : `${count} games${isRunning || !found ? "" : ` in ${found.seconds.toFixed(1)} s`}`;
  if (note) say(note, state === "failed");
  $("#reports").hidden = !found;
  for (const link of $$("#reports a")) link.href = `/api${pathOf(study)}/report/${link.dataset.ending}`;
  if (html !== drawn && !(isPressed && isRunning)) keepingFocus(findings, () => (findings.innerHTML = drawn = html));
}

async function refresh(asked) {
  const now = await call(pathOf(asked) + (opened === null ? "" : `?opened=${opened}`));
  if (asked === study) show(now);
}

export async function follow(started) {
  [study, opened, $("#progress").hidden] = [started, null, false];
  $("progress").removeAttribute("value");
  say("");
  show(started);
  while (started === study && started.state === "running") {
    await pause(drawn ? POLL_MS : FIRST_POLL_MS);
    await refresh(started).catch((trouble) => {
      if (started !== study) return;
      say(trouble.message, true);
      if (trouble.status) [started.state, $("#cancel").hidden] = ["failed", true];
    });
  }
}

export async function cancel() {
  if (study?.state === "running") await fetch(`/api${pathOf(study)}/cancel`, { method: "POST", keepalive: true }).catch(() => {});
}

/** The tab is opened at once, as a browser allows that only at a click. */
async function replay({ replays, variant }) {
  const tab = open();
  tab?.document.body.append("Playing that game again…");
  findings.ariaBusy = "true";
  try {
    const { link } = await call(`${pathOf(study)}/replays`, { body: { game: Number(replays), variant: Number(variant) } });
    if (tab) tab.location = link;
    else $("#note").replaceChildren(h("a", { href: link, target: "_blank" }, "Open the replay"));
  } catch (trouble) {
    tab?.close();
    say(trouble.message, true);
    $("#note").scrollIntoView({ block: "nearest" });
  } finally {
    findings.ariaBusy = null;
  }
}

findings.onclick = ({ target }) => {
  const { dataset } = target.closest("button") ?? {};
  if (dataset?.replays && !findings.ariaBusy) replay(dataset);
  if (!dataset?.opens) return;
  opened = dataset.opens;
  refresh(study).catch(({ message }) => say(message, true));
};
// A button that is replaced between being pressed and let go is never clicked.
findings.onpointerdown = () => (isPressed = true);
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => setTimeout(() => (isPressed = false), 100));
$("#cancel").onclick = cancel;
addEventListener("pagehide", cancel);
