// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
// It plays a move of each game, and prints what the page then says. After the first game it prints a line and waits
// for its standard input to close, so that the test can stop the server.

import { createRequire } from "node:module";
import { text } from "node:stream/consumers";

const puppeteer = createRequire(new URL("../site/", import.meta.url))("puppeteer-core");
const { executablePath, timeout, games, quest, checksum } = JSON.parse(process.argv[2]);
const report = { errors: [], logs: [], snapshots: [], clock: "" };

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  timeout,
  extraPrefsFirefox: { "intl.accept_languages": "en-GB" },
});
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(timeout);
  page.on("pageerror", (error) => report.errors.push(String(error)));
  for (const { link, move } of games) {
    // Every game gets a start of its own: the first from the files, the later ones from the snapshot.
    await page.goto("about:blank");
    await page.goto(link);
    const box = await page.waitForSelector("input[aria-label='Type a move']:read-write");
    await box.type(`${move}\n`);
    const log = await page.waitForSelector("[role=log]");
    await page.waitForFunction((element, typed) => element.textContent.includes(typed), {}, log, move);
    report.logs.push(await log.evaluate((element) => element.textContent));
    report.snapshots.push(await (await page.waitForFunction(checksum)).jsonValue());
    if (report.logs.length === 1) {
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
      console.log("The site is cached.");
      await text(process.stdin);
    }
  }
  await page.goto(quest);
  await page.waitForFunction(() => document.querySelector("[role=status]")?.textContent === "Move to start.");
  await page.keyboard.down("ArrowRight");
  const clock = await page.waitForSelector("[role=timer]");
  await page.waitForFunction((element) => /[1-9]/.test(element.textContent), {}, clock);
  report.clock = await clock.evaluate((element) => element.textContent);
} finally {
  await browser.close();
}
process.stdout.write(JSON.stringify(report));
