import { expect, test } from "vitest";
import { compress, decompress } from "../../src/net/compression";
import { addressOf, publicKeyOf, sharedKey } from "../../src/net/keys";
import { Outbox } from "../../src/net/outbox";
import { Reassembler, split } from "../../src/net/pieces";
import { inviteScope, scopeOf } from "../../src/net/scope";

const TEXT = "a,ü\n🦊".repeat(30);

test("pieces keep to their size in bytes, and join in any order and with repeats", () => {
  const pieces = split(TEXT, 50);
  const reassembler = new Reassembler(1000, 50);
  for (const piece of pieces) expect(new TextEncoder().encode(piece).length).toBeLessThanOrEqual(50 + 13);
  const results = [pieces[2], ...pieces.toReversed()].map((piece) => reassembler.add(piece));
  expect(results.filter(Boolean)).toEqual([TEXT]);
});

test("pieces of two messages are never mixed", () => {
  const [first, second] = ["a", "b"].map((letter) => split(letter.repeat(100), 50));
  const reassembler = new Reassembler(1000, 50);
  expect([first[0], second[1], second[0]].map((piece) => reassembler.add(piece))).toEqual([
    null,
    null,
    "b".repeat(100),
  ]);
});

test.each(["", "id,0,1,", "id,1,1,a", "id,0,21,a", `id,0,1,${"a".repeat(51)}`, "id,-1,1,a"])(
  "the piece “%s” is dropped",
  (piece) => expect(new Reassembler(1000, 50).add(piece)).toBeNull(),
);

test("compressed text comes back, unless it is damaged or too long", () => {
  const long = Array.from({ length: 3000 }, (_, n) => `${n * n}ü`).join();
  expect(decompress(compress(long), long.length)).toBe(long);
  expect(decompress(compress("a".repeat(5_000_000)), 16_000)).toBeNull();
  expect(decompress(compress(long).slice(0, 400), long.length)).toBeNull();
  expect(decompress("not base 64", 100)).toBeNull();
});

test("a waiting message is replaced, but one that has begun to leave is finished", () => {
  const outbox = new Outbox();
  const take = () => [outbox.peek(), outbox.shift()][0];
  outbox.setMessage(["old"]);
  outbox.setMessage(["1a", "1b"]);
  expect(take()).toBe("1a");
  outbox.setMessage(["2"]);
  outbox.setMessage(["3"]);
  for (const frame of ["?", "?"]) outbox.addFrame(frame);
  expect([take(), take(), take(), take()]).toEqual(["?", "1b", "3", undefined]);
});

test("keys and addresses are those that the first release derived with Web Crypto", () => {
  const [host, guest, secret] = ["11".repeat(32), "22".repeat(32), "33".repeat(16)];
  expect(addressOf(secret, "everybody")).toBe("c0461c18aed706590ea888036c4ac63e31e0ca0bc6f4e7dc0dbf574cac7bf68d");
  const key = sharedKey(host, publicKeyOf(guest), secret);
  expect(Buffer.from(key).toString("hex")).toBe("480550aa4a8a25c9188d624a1f601e6e80c0d638500e878350606486985893d4");
  expect(sharedKey(guest, publicKeyOf(host), secret)).toEqual(key);
});

test.each([
  ["computer", ["localhost:8000", "app.localhost", "127.0.0.1", "[::1]", "0.0.0.0"]],
  ["network", ["192.168.1.20:8000", "10.0.0.1", "172.31.0.1", "laptop", "laptop.local", "[fd00::1]", "100.64.0.1"]],
  ["internet", ["example.org", "172.32.0.1", "10.example.org", "localhost.example.org", "[2001:db8::1]"]],
])("these addresses reach as far as the %s: %j", (scope, hosts) => {
  for (const host of hosts) expect(scopeOf(`http://${host}/`)).toBe(scope);
});

test("an invite reaches as far as its page and its widest relay", () => {
  expect(inviteScope("https://example.org/", ["ws://localhost:1", "wss://relay.lan"])).toBe("network");
  expect(inviteScope("http://localhost/", ["wss://example.org"])).toBe("computer");
  expect(inviteScope("https://example.org/", [])).toBe("internet");
});
