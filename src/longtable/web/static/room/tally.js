// The dice page. The server has counted and judged every roll.
import { call, kept, tokensFor } from "../api.js";
import { $, fill, h, reporting } from "../dom.js";

const MOST_BARS = 20;
const { id } = $("#tally").dataset;
const thisTab = kept("sessionStorage", `dice.${id}`, null);
if (location.hash.length > 1) thisTab.set(location.hash.slice(1));
history.replaceState(null, "", location.pathname);
addEventListener("hashchange", () => location.reload());

/** A bar for each face or, on a large die, for each run of faces. */
function bars(counts) {
  const run = counts.length > MOST_BARS ? 10 : 1;
  return Array.from({ length: Math.ceil(counts.length / run) }, (_, place) => {
    const part = counts.slice(place * run, (place + 1) * run);
    const [first, last] = [place * run + 1, place * run + part.length];
    return { last, faces: first < last ? `${first} to ${last}` : first, share: part.length / counts.length, times: part.reduce((a, b) => a + b) };
  });
}

function histogram({ counts, rolls }) {
  const all = bars(counts);
  const top = Math.max(...all.map(({ times, share }) => Math.max(times, share * rolls)));
  const column = ({ last, times, share }) => {
    const plot = h("div", {}, h("i", {}, times > 0 && h("b", {}, times)), h("hr"));
    plot.style.setProperty("--seen", times / top);
    plot.style.setProperty("--fair", (share * rolls) / top);
    return h("div", {}, plot, h("span", {}, last));
  };
  const said = all.map(({ faces, times }) => `${faces}: ${times}`).join("; ");
  return h("div", { class: "histogram", role: "img", "aria-label": `How often each face came up. ${said}` }, all.map(column));
}

function chart(die) {
  const { sides, real, rolls, mean, fair_mean: fairMean, finding, says } = die;
  return h(
    "article",
    { class: `sheet tallied ${finding} ${real ? "real" : ""}` },
    h("h3", {}, `d${sides} `, h("small", {}, real ? "real dice" : "rolled by the table")),
    h("p", {}, `${rolls} ${rolls === 1 ? "roll" : "rolls"}, mean `, h("b", {}, mean.toFixed(2)), ` (fair: ${fairMean})`),
    histogram(die),
    h("p", { class: "judged" }, says),
  );
}

const inAll = ({ real, rolls, finding, says }) =>
  h("p", { class: `overall ${finding}` }, h("b", {}, `All ${rolls} ${real ? "real dice" : "rolled by the table"}. `), says);

function roller({ seat, name, dice, overall }) {
  const title = seat === null ? "Dice that belong to no seat" : name;
  return h("section", {}, h("h2", {}, title), overall.map(inAll), h("div", { class: "cards" }, dice.map(chart)));
}

function count() {
  reporting(async () => {
    const token = thisTab.get() ?? tokensFor(id)[0];
    const { rollers } = await call(`/tables/${id}/dice`, { token });
    fill($("#tally"), rollers.length ? rollers.map(roller) : h("p", { class: "sheet" }, "No dice have been rolled yet."));
  });
}

$("#recount").onclick = count;
document.addEventListener("visibilitychange", () => document.hidden || count());
count();
