"""What a player of Monad Quest does, and a display whose frames come on demand, so that a busy machine loses none."""

from itertools import groupby

from playwright.sync_api import expect

from e2e.player import status
from pygames import quest
from pygames.quest import calls
from pygames.quest.campaign import campaign_spec, gold_keys
from pygames.quest.medals import medal_times
from pygames.quest.progress import LevelProgress, version_of, write_progress
from pygames.quest.run import KEY_TEXTS

ARROWS = {"L": "ArrowLeft", "R": "ArrowRight", "U": "ArrowUp", "D": "ArrowDown", "X": "r"}

FAKE_DISPLAY = """async () => {
  const real = requestAnimationFrame.bind(window);
  const waiting = new Map();
  let [requests, now] = [1e9, 0];
  window.requestAnimationFrame = (callback) => waiting.set(++requests, callback) && requests;
  const cancel = cancelAnimationFrame.bind(window);
  window.cancelAnimationFrame = (request) => waiting.delete(request) || cancel(request);
  now = await new Promise(real);
  // Observers of size report only in the browser's own frames.
  window.realFrames = async (frames) => { while (frames--) await new Promise(real); };

  const text = (role) => document.querySelector(`[role=${role}]`)?.textContent ?? "";
  const ticks = () => Math.round(text("timer").split(":").reduce((sum, part) => sum * 60 + Number(part), 0) * 60);
  const change = () => new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  window.showFrames = async (frames, hertz, ticksASecond) => {
    const first = ticks();
    for (let frame = 1; frame <= frames; frame++) {
      now += 1000 / hertz;
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(now);
      await new Promise((resolve) => queueMicrotask(resolve));
      // Python answers in real time, so the display waits for it.
      const due = first + Math.floor((frame * ticksASecond) / hertz) - (hertz === ticksASecond ? 0 : 3);
      let timer;
      const late = new Promise((resolve) => { timer = setTimeout(resolve, 60000, "late"); });
      while (ticks() < due && !/^(Finished|Paused|Move to start)/.test(text("status"))) {
        if (await Promise.race([change(), late])) throw new Error(`The game is at tick ${ticks()}, not ${due}.`);
      }
      clearTimeout(timer);
    }
    return ticks();
  };
}"""


class FakeDisplay:
    """Takes the place of the display until the page is loaded again."""

    def __init__(self, page):
        self.page = page
        page.evaluate(FAKE_DISPLAY)
        self.show(1)

    def show(self, frames, hertz=60, ticks_a_second=60):
        """Returns the ticks on the game's clock."""
        return self.page.evaluate("(asked) => showFrames(...asked)", [frames, hertz, ticks_a_second])

    def play(self, ticks):
        """Presses and releases real keys, so that each tick has those given for it."""
        held = set()
        for keys, stretch in [*((keys, len(list(same))) for keys, same in groupby(ticks)), ("", 0)]:
            for key in held - set(keys):
                self.page.keyboard.up(ARROWS[key])
            for key in set(keys) - held:
                self.page.keyboard.down(ARROWS[key])
            held = set(keys)
            self.show(stretch)

    def results(self, title="Level complete"):
        """Lets the fox go through the portal."""
        expect(status(self.page)).to_contain_text("Finished")
        self.show(12, hertz=10)
        return results(self.page, title)


def results(page, title="Level complete"):
    panel = page.get_by_role("region", name=title)
    expect(panel).to_be_visible()
    return panel


def timer(page):
    return page.get_by_role("timer")


def await_start(page):
    expect(status(page)).to_have_text("Move to start.")


def open_level(page, text):
    page.goto(calls.level_link(level=text, base_url="./"))
    await_start(page)


def time_text(ticks):
    return f"{ticks // 3600}:{ticks % 3600 / 60:05.2f}"


STORAGE = """([key, ...value]) => new Promise((resolve, reject) => {
  const opening = indexedDB.open("pygames");
  opening.onupgradeneeded = () => opening.result.createObjectStore("stored");
  opening.onerror = reject;
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("stored", "readwrite");
    const store = transaction.objectStore("stored");
    if (value.length) store.put(value[0], key);
    const found = store.getAll(IDBKeyRange.bound(key, `${key}~`));
    transaction.oncomplete = () => resolve(found.result);
  };
})"""


def store(page, key, value):
    page.evaluate(STORAGE, [key, value])


def stored(page, prefix):
    return page.evaluate(STORAGE, [prefix])


def progress_after(level_ids):
    """What is stored for someone who has played the solutions of these levels."""
    progress = None
    for level_id in level_ids:
        calls.start(level=level_id, progress=progress)
        calls.tick(keys=quest.solution(level_id))
        progress = calls.finish(progress=progress)["progress"]
    return progress


def fastest(level_id):
    return [KEY_TEXTS[held] for held in gold_keys(level_id)]


def open_map_with(page, medals):
    """As someone who has every gem of these levels, and for each the time of a medal, or of none."""

    def record(level_id, medal):
        spec, times = campaign_spec(level_id), medal_times(level_id)
        ticks = times[medal] - 7 if medal else times["bronze"] + 100
        return LevelProgress(frozenset(range(spec.gems)), ticks, version_of(spec), None)

    page.goto("./")
    store(page, "quest:progress", write_progress({name: record(name, medal) for name, medal in medals.items()}))
    page.goto("./#/quest")
