import { expect, test } from "vitest";
import { hasBrokenWasmGc } from "../../src/engine/ios";

const iphone = (os: string, app: string) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${os} like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) ${app} Mobile/15E148`;
const mac = (version: string) =>
  `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/${version} Safari/605.1.15`;

test.each([
  ["Safari 18 on an iPhone", iphone("18_3_1", "Version/18.3"), 5, true],
  ["Chrome on iOS 18", iphone("18_5", "CriOS/137.0.7151.79"), 5, true],
  ["an app that gives no version of its own", iphone("18_6", ""), 5, true],
  ["an iPad that poses as a Mac", mac("18.5"), 5, true],
  ["Safari 26, which gives the system as 18", iphone("18_6", "Version/26.0"), 5, false],
  ["Chrome on iOS 26", iphone("26_0", "CriOS/141.0.7390.41"), 5, false],
  ["an iPad with Safari 26", mac("26.1"), 5, false],
  ["a Mac", mac("18.5"), 0, false],
  [
    "Android's web view",
    "Mozilla/5.0 (Linux; Android 14; wv) Version/4.0 Chrome/140.0.0.0 Mobile Safari/537.36",
    5,
    false,
  ],
])("%s", (_, userAgent, maxTouchPoints, broken) => {
  expect(hasBrokenWasmGc({ userAgent, maxTouchPoints })).toBe(broken);
});
