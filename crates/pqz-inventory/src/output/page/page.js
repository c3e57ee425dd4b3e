"use strict";

// Until the script has chosen some rows, none is laid out. That keeps a long page quick to open.
document.documentElement.classList.add("loading");

const ROWS_AT_ONCE = 50;
const MOST_FOLDERS = 500;

/**
 * @typedef {object} Finding
 * @property {HTMLTableRowElement} row
 * @property {Record<string, string[]>} values what each list can choose it by
 * @property {{host: string, path: string}[]} places
 * @property {string} text what a search looks through
 */

/**
 * Text without what tools write in different ways.
 * @param {string} text
 */
function folded(text) {
  return text.toLowerCase().replace(/[:\\]/g, "");
}

/**
 * The words of a search, which may be a line of OpenSSL's. That has a name's parts in the other
 * order, each after its type, with escapes for the bytes that are not ASCII.
 * @param {string} query
 */
function wordsOf(query) {
  /** @param {string} escapes */
  const unescaped = (escapes) => {
    const bytes = escapes.split(/\\x?/).slice(1).map((digits) => parseInt(digits, 16));
    return new TextDecoder().decode(Uint8Array.from(bytes));
  };
  const bare = query
    .replace(/(\\x?[89A-F][0-9A-F])+/g, unescaped)
    .replace(/\b(subject|issuer|serial number|ip address):|\b(sha\S* )?[a-z][\w.]* ?=(?!=|$)/gi, " ");
  return folded(bare).split(/[\s,/+"=]+/).filter((word) => word !== "");
}

/**
 * @param {HTMLTableRowElement} row
 * @returns {Finding}
 */
function read(row) {
  const { verdict = "", algorithm = "", due = "", expiry = "", change = "" } = row.dataset;
  const places = Array.from(row.querySelectorAll("li"), (item) => ({
    host: item.children[0].textContent,
    path: item.children[1].textContent,
  }));
  // The advice is left out, or a search for an algorithm would find all that should move to it.
  const cells = Array.from(row.cells).slice(0, -1);
  const values = {
    verdict: [verdict],
    algorithm: algorithm.split("|"),
    host: places.map((place) => place.host),
    due: [due],
    expiry: [expiry],
    change: [change],
  };
  return { row, values, places, text: folded(cells.map((cell) => cell.textContent).join(" ")) };
}

/**
 * @param {Finding} finding
 * @param {Record<string, string>} chosen
 * @param {string[]} words
 */
function matches({ values, places, text }, chosen, words) {
  const folder = chosen.folder.trim();
  const start = folder.replace(/[/\\]$/, "");
  /** @param {{host: string, path: string}} place */
  const isThere = ({ host, path }) =>
    (chosen.host === "" || host === chosen.host) &&
    path.startsWith(start) &&
    (folder === "" || /^([/\\]|$)/.test(path.slice(start.length)));
  return (
    Object.entries(values).every(([name, own]) => chosen[name] === "" || own.includes(chosen[name])) &&
    places.some(isThere) &&
    words.every((word) => text.includes(word))
  );
}

/** @param {string} due */
function deadlineRank(due) {
  return ["due now", "due by", "with no", "expired", "nothing"].findIndex((start) => due.startsWith(start)) + due;
}

/**
 * @param {Finding[]} findings
 * @param {Record<string, string>} chosen
 * @param {string[]} verdicts from the weakest
 */
function sorted(findings, chosen, verdicts) {
  /** @type {Record<string, (finding: Finding) => string | number>} */
  const keys = {
    urgency: () => 0,
    verdict: ({ values }) => verdicts.indexOf(values.verdict[0]),
    algorithm: ({ values }) => values.algorithm[0],
    host: ({ places }) => places[0].host,
    folder: ({ places }) => places[0].path,
    deadline: ({ values }) => deadlineRank(values.due[0]),
    expiry: ({ row }) => row.dataset.end || "never",
  };
  const keyed = findings.map((finding) => ({ finding, key: keys[chosen.sort](finding) }));
  keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
  const inOrder = keyed.map(({ finding }) => finding);
  return chosen.direction === "descending" ? inOrder.reverse() : inOrder;
}

/**
 * Fills the lists with what the findings have, and hides those that offer no choice.
 * @param {HTMLFormElement} form
 * @param {Finding[]} findings
 */
function fillLists(form, findings) {
  for (const name of ["algorithm", "host", "due", "change"]) {
    const list = /** @type {HTMLSelectElement} */ (form.elements.namedItem(name));
    const values = [...new Set(findings.flatMap((finding) => finding.values[name]))].filter(Boolean);
    /** @param {string} value */
    const key = (value) => (name === "due" ? deadlineRank(value) : value);
    values.sort((a, b) => key(a).localeCompare(key(b), "en", { numeric: true }));
    values.forEach((value) => list.add(new Option(value, value)));
    list.labels[0].hidden = values.length < 2;
  }
  const paths = findings.flatMap((finding) => finding.places.map((place) => place.path));
  const folders = [...new Set(paths.map((path) => path.replace(/[/\\][^/\\]*$/, "")))];
  const shortest = folders.sort((a, b) => a.length - b.length).slice(0, MOST_FOLDERS);
  form.querySelector("datalist")?.append(...shortest.sort().map((folder) => new Option(folder)));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLTableSectionElement} body
 */
function start(form, body) {
  const more = /** @type {HTMLElement} */ (document.querySelector("#more"));
  const count = /** @type {HTMLElement} */ (document.querySelector("#count"));
  const order = /** @type {HTMLElement} */ (document.querySelector("#order"));
  const verdicts = Array.from(form.querySelectorAll("[name=verdict] option"), (option) => option.textContent);
  const findings = Array.from(body.rows, read);
  let found = findings;
  let shown = ROWS_AT_ONCE;
  let choices = "";

  /** @param {number} most */
  function show(most) {
    body.replaceChildren();
    found.slice(0, most).forEach(({ row }) => body.append(row));
    more.hidden = found.length <= most;
    const part = more.hidden ? "" : `; the first ${most} are shown`;
    count.textContent = `${found.length} of ${findings.length} findings${choices}${part}.`;
  }

  function choose() {
    const chosen = Object.fromEntries(Array.from(new FormData(form), ([name, value]) => [name, String(value)]));
    const words = wordsOf(chosen.search);
    found = sorted(findings.filter((finding) => matches(finding, chosen, words)), chosen, verdicts);
    // A printed page has no form, and so says here what it leaves out.
    const filters = Array.from(form.querySelectorAll("input, select"))
      .map((field) => /** @type {HTMLInputElement | HTMLSelectElement} */ (field))
      .filter((field) => field.value !== "" && !["sort", "direction"].includes(field.name));
    const texts = filters.map((field) => (field instanceof HTMLSelectElement ? field.selectedOptions[0].text : field.value));
    choices = texts.length > 0 ? ` match ${texts.join(", ")}` : "";
    order.hidden = chosen.sort !== "urgency" || chosen.direction !== "ascending";
    shown = ROWS_AT_ONCE;
    show(shown);
  }

  fillLists(form, findings);
  form.addEventListener("input", choose);
  form.addEventListener("reset", () => setTimeout(choose));
  form.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", () => show((shown *= 2)));
  addEventListener("beforeprint", () => show(Infinity));
  addEventListener("afterprint", () => show(shown));
  form.hidden = false;
  choose();
}

addEventListener("beforeprint", () => {
  document.querySelectorAll(".panels details").forEach((folded) => folded.setAttribute("open", ""));
});

addEventListener("DOMContentLoaded", () => {
  try {
    const form = document.querySelector("form");
    const body = document.querySelector("#findings tbody");
    if (form && body instanceof HTMLTableSectionElement) {
      start(form, body);
    }
  } finally {
    document.documentElement.classList.remove("loading");
  }
});
