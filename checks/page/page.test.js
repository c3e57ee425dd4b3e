// The inventory's page in Chromium. `cargo xtask release-check page` runs this, and names the
// programs in PQZ_CLI and PQZ_OPENSSL and the folder for its pictures in PQZ_PICTURES.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const { PQZ_CLI = "", PQZ_OPENSSL = "", PQZ_PICTURES = "" } = process.env;
const FIXTURES = resolve("../../crates/pqz-inventory/tests/fixtures");
const HOSTILE = "</td><img src=x onerror=alert(1)><script>alert(2)</script>\"'&amp;";
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

const folder = mkdtempSync(join(tmpdir(), "page"));
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium", args: QUIET });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Runs pqz-cli, and gives the file that it wrote.
 * @param {string} name
 * @param {string[]} words
 */
function written(name, ...words) {
  const format = name.split(".")[1];
  spawnSync(PQZ_CLI, [...words, "--format", format, "--out", name], { cwd: folder });
  return join(folder, name);
}

/** @param {string[]} words */
function openssl(...words) {
  return execFileSync(PQZ_OPENSSL, words, { cwd: folder, encoding: "utf8", stdio: "pipe" }).trim();
}

/**
 * Any error, dialog or request of the page fails the test that is running.
 * @param {string} file
 * @param {import("playwright-core").BrowserContextOptions} options
 */
async function open(file, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 1000 }, ...options });
  const url = pathToFileURL(file).href;
  page.on("pageerror", (error) => assert.fail(error));
  page.on("console", (message) => assert.fail(message.text()));
  page.on("dialog", () => assert.fail("a name ran as a script"));
  page.on("request", (request) => assert.equal(request.url(), url));
  await page.goto(url);
  return page;
}

/** @param {Page} page */
async function found(page) {
  return parseInt(await page.innerText("#count"));
}

/**
 * A report with `count` certificates, each on one of ten hosts.
 * @param {number} count
 */
function many(count) {
  const report = JSON.parse(readFileSync(join(folder, "own.json"), "utf8"));
  const [scan] = report.scans;
  const [finding] = report.findings;
  report.scans = Array.from({ length: 10 }, (_, n) => ({ ...scan, host: `web${n}` }));
  report.findings = Array.from({ length: count }, (_, n) => ({
    ...finding,
    subject: `CN=service-${n}.bank.example,O=Example Bank,C=DE`,
    fingerprint: `SHA256:${n.toString(16).padStart(64, "0")}`,
    locations: [{ host: `web${n % 10}`, path: `/opt/app${n % 97}/conf/tls/service-${n}.pem` }],
  }));
  writeFileSync(join(folder, `${count}.json`), JSON.stringify(report));
  return written(`${count}.html`, "report", `${count}.json`);
}

mkdirSync(join(folder, "own"));
mkdirSync(join(folder, "own-too"));
openssl("req", "-x509", "-config", "/dev/null", "-newkey", "rsa:2048", "-noenc", "-keyout", "key", "-out", "own/bank.crt",
  "-utf8", "-subj", "/C=CH/O=Zürich Bank, Inc./CN=pay.example/emailAddress=pki@example.com",
  "-addext", "subjectAltName=DNS:www.example,IP:192.0.2.7");
copyFileSync(join(FIXTURES, "sha1.crt"), join(folder, "own-too", HOSTILE.replaceAll("/", "")));
written("own.json", "scan", "own", "--host", "pay1");
written("odd.json", "scan", "own-too", "--host", HOSTILE);
written("all.json", "scan", FIXTURES, "--host", "build1");
written("old.json", "scan", "key", "--host", "retired");
const fleet = ["report", "own.json", "odd.json", "all.json", "--baseline", "all.json", "--baseline", "old.json"];
const file = written("fleet.html", ...fleet);
/** @type {{verdict: string, due: string, expired: boolean | null}[]} */
const findings = JSON.parse(readFileSync(written("fleet.json", ...fleet), "utf8")).findings;

test("it opens with the answer, and names stay text", async () => {
  const page = await open(file);
  const needing = findings.filter((finding) => finding.due !== "never").length;
  assert.equal(await page.innerText("#answer"), `${needing} of ${findings.length} findings need action, on 3 of 3 hosts`);
  assert.match(await page.innerText("#changes"), /1 new, \d+ unchanged, 0 gone, 1 missing/);
  assert.match(await page.innerText("#alarms"), /retired is missing/);
  assert.ok((await page.innerText("#hosts")).includes(HOSTILE));
  assert.equal(await page.locator("img, body script").count(), 0);
  assert.equal(await page.getAttribute("#findings tbody tr", "data-verdict"), "broken");
});

test("it is whole without its script", async () => {
  const page = await open(file, { javaScriptEnabled: false });
  assert.equal(await page.locator("#findings tbody tr:visible").count(), findings.length);
  assert.ok(await page.isHidden("#controls"));
});

test("no other script runs", async () => {
  const changed = join(folder, "changed.html");
  writeFileSync(changed, readFileSync(file, "utf8").replace("<body>", "<body><script>document.title = 'ran'</script>"));
  const page = await browser.newPage();
  await page.goto(pathToFileURL(changed).href);
  assert.match(await page.title(), /^Cryptographic inventory/);
});

test("whatever OpenSSL prints of a certificate finds it", async () => {
  const page = await open(file);
  const options = ["-subject", "-issuer", "-serial", "-fingerprint", "-fingerprint -sha256", "-subject -nameopt compat",
    "-subject -nameopt oneline", "-subject -nameopt rfc2253", "-subject -nameopt utf8", "-ext subjectAltName"];
  for (const option of options) {
    const line = openssl("x509", "-in", "own/bank.crt", "-noout", ...option.split(" ")).split("\n").at(-1) ?? "";
    await page.fill("[name=search]", line);
    assert.equal(await found(page), 1, line);
  }
  await page.fill("[name=search]", "subject=CN=nobody.example");
  assert.equal(await found(page), 0);
});

test("each filter chooses, and each order sorts", async () => {
  const page = await open(file);
  /** @type {[string, string, number][]} */
  const choices = [
    ["verdict", "broken", findings.filter((finding) => finding.verdict === "broken").length],
    ["due", "due by 2030", findings.filter((finding) => finding.due === "2030").length],
    ["expiry", "expired", findings.filter((finding) => finding.expired).length],
    ["host", HOSTILE, 1],
    ["change", "new", 1],
    // A private key, and its certificate.
    ["algorithm", "ML-KEM-768", 2],
  ];
  for (const [name, label, count] of choices) {
    await page.selectOption(`[name=${name}]`, { label });
    assert.equal(await found(page), count, name);
    await page.click("[type=reset]");
    await page.getByText(`${findings.length} of ${findings.length} findings;`).waitFor();
  }
  await page.fill("[name=folder]", join(folder, "own"));
  assert.equal(await found(page), 1);
  await page.fill("[name=folder]", "");

  await page.click("#more");
  await page.selectOption("[name=sort]", "expiry");
  const ends = await page.locator("#findings tbody tr").evaluateAll((rows) => rows.map((row) => row.dataset.end || "z"));
  assert.deepEqual(ends, [...ends].sort());
  await page.selectOption("[name=direction]", "descending");
  for (const [order, words] of [["verdict", "quantum-safe"], ["host", "pay1"], ["deadline", "quantum-safe"]]) {
    await page.selectOption("[name=sort]", order);
    assert.ok((await page.innerText("#findings tbody tr")).includes(words), order);
  }
});

test("it fits a telephone, keeps its headings and has a dark scheme", async () => {
  const narrow = await open(file, { viewport: { width: 390, height: 844 } });
  await narrow.locator("details").evaluateAll((all) => all.forEach((each) => each.setAttribute("open", "")));
  assert.equal(await narrow.evaluate(() => document.documentElement.scrollWidth), 390);
  await narrow.reload();
  await narrow.screenshot({ path: join(PQZ_PICTURES, "narrow.png"), fullPage: true, clip: { x: 0, y: 0, width: 390, height: 3600 } });

  const dark = await open(file, { colorScheme: "dark" });
  await dark.locator("#findings tbody tr").nth(25).scrollIntoViewIfNeeded();
  assert.equal(Math.round((await dark.locator("#findings th").first().boundingBox())?.y ?? NaN), 0);
  assert.equal(await dark.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(23, 24, 28)");
  await dark.screenshot({ path: join(PQZ_PICTURES, "dark.png") });
  const wide = await open(file, { viewport: { width: 1400, height: 1500 } });
  await wide.screenshot({ path: join(PQZ_PICTURES, "wide.png") });
});

test("every finding prints, on few pages", async () => {
  const page = await open(many(463));
  const pdf = await page.pdf({ path: join(PQZ_PICTURES, "printed.pdf"), preferCSSPageSize: true });
  const pages = pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0;
  console.log(`463 findings print on ${pages} pages`);
  assert.ok(pages > 15 && pages < 45);
  assert.equal(await page.locator(".panels details:not([open])").count(), 0, "every host and scan prints");
});

test("20,000 findings stay quick", async () => {
  const large = many(20_000);
  const opening = performance.now();
  const page = await open(large);
  const searching = performance.now();
  await page.fill("[name=search]", "service-19999.bank");
  assert.equal(await found(page), 1);
  const sorting = performance.now();
  await page.fill("[name=search]", "");
  await page.selectOption("[name=sort]", "folder");
  assert.equal(await found(page), 20_000);
  const times = [searching - opening, sorting - searching, performance.now() - sorting].map(Math.round);
  console.log(`milliseconds to open, to search, and to clear and sort: ${times.join(", ")}`);
  assert.equal(await page.locator("#findings tbody tr").count(), 50);
});

test("a scan of nothing says so, and gives no answer", async () => {
  const page = await open(written("nothing.html", "scan", "mistyped"));
  assert.match(await page.innerText("#alarms"), /^Nothing was examined\.\s+Could not scan .*mistyped: /);
  assert.equal(await page.locator("#answer").count(), 0);
});
