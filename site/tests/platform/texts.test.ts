import { readdirSync } from "node:fs";
import { CATALOGUES } from "virtual:catalogues";
import { IntlMessageFormat } from "intl-messageformat";
import { afterEach, expect, test, vi } from "vitest";
import { chosenLanguage, LANGUAGES, language, say, translate } from "../../src/platform/texts";
import { eventually } from "../eventually";

async function speak(tag: string) {
  chosenLanguage.value = tag;
  await eventually(() => language.value === tag);
}

afterEach(() => speak("en"));

const steps = (n: number) => say({ key: "monotron.prompt_steps", values: { n } });
const resigned = { key: "core.resigned", values: { seat: 1 } };

test("a count picks its plural form", () => {
  expect(steps(1)).toMatch(/^1 step left/);
  expect(steps(2)).toMatch(/^2 steps left/);
});

test("a list is joined as the language does it", async () => {
  const won = { key: "core.shared_win", values: { winners: ["Ann", "Bob", "Cem"], reason: "" } };
  expect(say(won)).toBe("Ann, Bob, and Cem win. ");
  await speak("de");
  expect(say(won)).toBe("Ann, Bob und Cem gewinnen. ");
});

test("a name is never read as a placeholder or as markup", () => {
  const status = { key: "core.wins", values: { seat: 0, reason: resigned } };
  expect(say(status, ["{reason}", "<b>'#"])).toBe("{reason} wins. <b>'# resigned.");
});

test("a seat without a name, a missing value and an unknown key still give words", () => {
  expect(say(resigned)).toBe("Player 2 resigned.");
  expect(say({ key: "core.drawn", values: {} })).toBe("A draw. ");
  expect(say({ key: "constructor", values: {} })).toBe("constructor");
});

test("words with their own translations fall back on English", async () => {
  await speak("de");
  expect([translate({ en: "Hop", de: "Hüpf" }), translate({ en: "Hop" })]).toEqual(["Hüpf", "Hop"]);
});

test("an area's texts come when they are first needed, and follow a change of language", async () => {
  vi.resetModules();
  const { chosenLanguage, language, say, startTexts, texts } = await import("../../src/platform/texts");
  const { catalogue, withTexts } = await import("../../src/platform/catalogue");
  await startTexts(() => {});
  expect(["quest.info.blurb", "settings.page.title"].map((key) => catalogue.value.has(key))).toEqual([true, false]);
  const t = await withTexts(Promise.resolve(texts("settings.page")));
  expect(t("title")).toBe("Settings");
  await eventually(() => say({ key: "backup.file", values: {} }) === "The file");
  chosenLanguage.value = "de";
  await eventually(() => language.value === "de");
  expect([t("title"), say({ key: "backup.file", values: {} })]).toEqual(["Einstellungen", "Die Datei"]);
  chosenLanguage.value = "auto";
});

test("an alert waits for its area of texts, never shows a key, and follows a change of language", async () => {
  vi.resetModules();
  const { chosenLanguage, language, startTexts } = await import("../../src/platform/texts");
  const { alertText, refuse } = await import("../../src/platform/notices");
  await startTexts(() => {});
  const shown: string[] = [];
  refuse({ key: "backup.file", values: {} });
  alertText.subscribe((text) => shown.push(text));
  await eventually(() => alertText.value);
  chosenLanguage.value = "de";
  await eventually(() => language.value === "de");
  expect(shown).toEqual(["", "The file", "Die Datei"]);
  chosenLanguage.value = "auto";
});

test("the languages are the folders of the catalogues", () => {
  expect(LANGUAGES).toEqual(readdirSync("locales"));
});

type Part = { type: number; value?: string; options?: Record<string, { value: Part[] }> };

/** Type 0 is literal text. */
const slotsOf = (parts: Part[]): string[] =>
  parts.flatMap(({ type, value, options = {} }) => [
    ...(type && value ? [value] : []),
    ...Object.values(options).flatMap((option) => slotsOf(option.value)),
  ]);

test.each(LANGUAGES)("every text in %s is valid ICU, with the values of the English one", async (tag) => {
  const slots = async (of: string) =>
    (await Promise.all(Object.values(CATALOGUES[of] ?? {}).map((load) => load())))
      .flatMap((texts) => Object.entries(texts.default))
      .map(([key, text]) => {
        const parts = new IntlMessageFormat(text, of, undefined, { ignoreTag: true }).getAst();
        return [key, new Set(slotsOf(parts as Part[]))];
      });
  expect((await slots(tag)).length).toBeGreaterThan(500);
  expect(await slots(tag)).toEqual(await slots("en"));
});
