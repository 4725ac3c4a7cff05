// Dates as the routes have them: `2027-01-31`. They belong to no time zone, so they are reckoned and written in UTC.

import { language } from "../platform/texts";

const DAY_MS = 24 * 3600 * 1000;

export function plusDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && plusDays(text, 0) === text;
}

export function dateText(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(language.value, { ...options, timeZone: "UTC" });
}
