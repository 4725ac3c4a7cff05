import { readFileSync } from "node:fs";
import { encrypt } from "nostr-tools/nip44";
import { expect, test, vi } from "vitest";
import { compress } from "../../src/net/compression";
import { derive, newSecret, newToken, publicKeyOf } from "../../src/net/keys";
import { Envelope, versionOf } from "../../src/slow/envelope";
import { call } from "../python";

vi.setConfig({ testTimeout: 60_000 });

const tokens = [newToken(), newToken(), newToken()];
const game = { id: "1", secret: newSecret(), keys: tokens.map(publicKeyOf) };
const [ann, bob, cem] = tokens.map((token, player) => new Envelope({ ...game, player, token }));
const watcher = new Envelope({ ...game, player: null, token: "" });
const unsigned = (player: number, text: string) => ({ player, text, signature: "" });
const texts = (bundle) => bundle.statements.map(({ text }) => text);

test("a statement keeps its signature when another seat or a watcher passes it on", () => {
  const own = { body: "game", statements: [unsigned(0, "Ann's")] };
  const passedOn = cem.open(watcher.seal(watcher.open(bob.seal(bob.open(ann.seal(own))))));
  expect([texts(passedOn), versionOf(passedOn)]).toEqual([["Ann's"], versionOf(own)]);
});

test("nobody can sign for another seat, alter its statement, or bring it from another game", () => {
  const [real] = bob.open(ann.seal({ body: "", statements: [unsigned(0, "real")] })).statements;
  const [bobs] = ann.open(bob.seal({ body: "", statements: [unsigned(1, "Bob's")] })).statements;
  const statements = [
    unsigned(0, "unsigned"),
    { ...real, text: "altered" },
    { ...bobs, player: 0 },
    { ...real, player: 9 },
  ];
  for (const forger of [bob, watcher])
    expect(texts(cem.open(forger.seal({ body: "", statements }), [real]))).toEqual([]);
  const elsewhere = new Envelope({ ...game, id: "2", player: 1, token: tokens[1] });
  expect(texts(elsewhere.open(elsewhere.seal({ body: "", statements: [real] })))).toEqual([]);
});

test("a relay sees neither the game nor its secret, and a stranger's event is not the game's", () => {
  const event = ann.seal({ body: "1,0", statements: [] });
  expect(JSON.stringify(event)).not.toContain(game.secret);
  expect(new Envelope({ ...game, secret: newSecret(), player: null, token: "" }).open(event)).toBeNull();
  expect([bob.isFor(event), bob.isFor({ ...event, pubkey: publicKeyOf(newToken()) })]).toEqual([true, false]);
});

test.each([
  ["no JSON", "{"],
  ["a later format", '[2,"",[]]'],
  ["no list of statements", '[1,"",7]'],
  ["a malformed statement", '[1,"",[null]]'],
  ["endless statements", JSON.stringify([1, "", Array(1000).fill([0, "", "00"])])],
  ["a bomb", JSON.stringify([1, "x".repeat(5_000_000), []])],
])("an event with %s is passed over", (_, plain) => {
  const content = encrypt(compress(plain), derive(game.secret, "slow cipher 1"));
  expect(bob.open({ ...ann.seal({ body: "", statements: [] }), content })).toBeNull();
});

test("an event of format 1 opens for ever", async () => {
  const fixture = (name: string) => readFileSync(`../tests/fixtures/format1/${name}`, "utf-8");
  const joined = await call("slow.join", { link: fixture("slow-watch.link") });
  const [envelope, event] = [new Envelope(joined.channel), JSON.parse(fixture("slow-event.json"))];
  const merged = await call("slow.merge", { save: joined.text, bundles: [envelope.open(event)] });
  expect([envelope.isFor(event), event.kind, merged.summary.moves]).toEqual([true, 30_078, 2]);
});
