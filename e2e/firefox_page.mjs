// A tab of Firefox for e2e/any_browser.py. Each line of input is an address to open or an expression to evaluate.

import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const puppeteer = createRequire(new URL("../site/", import.meta.url))("puppeteer-core");
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.argv[2],
  timeout: 120_000,
  extraPrefsFirefox: { "intl.accept_languages": "en-GB" },
});
try {
  const page = await browser.newPage();
  for await (const line of createInterface({ input: process.stdin })) {
    const { url, expression } = JSON.parse(line);
    const value = url ? void (await page.goto(url)) : await page.evaluate(expression);
    console.log(JSON.stringify(value ?? null));
  }
} finally {
  await browser.close();
}
