// A tournament before it begins: who takes part, and in what.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { TABLE_GAMES, tableGame } from "../../boards/catalogue";
import { BOT_LEVELS, MAX_NAME } from "../../engine/generated/constants";
import type { Entrant, Plan } from "../../engine/generated/tournament";
import type { BuiltIn } from "../../engine/generated/workshop";
import { ownBots } from "../../game/ownBots";
import { texts } from "../../platform/texts";
import { Choice } from "../../ui/Choice";
import { Icon, IconButton } from "../../ui/Icon";
import { report } from "../../ui/report";
import { Select } from "../../ui/Select";
import { builtInName, mishapText } from "../results/played";
import { readBot } from "../storedBot";
import { enter, enterFiles, enterLinks, entrantOf, lastEntry } from "./entering";
import { changePlan } from "./plan";
import { begin, checked, task } from "./running";
import { ShowCode } from "./ShowCode";

const t = texts("tournament.roster");

const BUILT_IN = ["random", "greedy", ...BOT_LEVELS.map((level) => `level${level}`)] as BuiltIn[];
const GAMES_A_PAIR = [2, 4, 10, 20];

const change = (changed: (old: Plan) => Partial<Plan>) =>
  void changePlan((old) => (old.start ? old : { ...old, ...changed(old) })).catch(report);

export function Roster({ plan }: { plan: Plan }) {
  const { entrants, game, games } = plan;
  const running = task.running.value;
  const tried = entrants.filter(({ code, built_in }) => built_in || checked.value.has(code)).length;
  const total = (entrants.length * (entrants.length - 1) * games) / 2;
  useEffect(
    () => () => {
      lastEntry.value = { text: "", problems: [] };
    },
    [],
  );
  return (
    <div class="roster">
      <fieldset class="stack" disabled={running}>
        <Adding />
        <Choice
          label={t("game")}
          value={game}
          options={TABLE_GAMES.map(({ id, title }) => ({ value: id, label: title }))}
          onChange={(value) => change(() => ({ game: value, chosen: {} }))}
        />
        <GameOptions key={game} plan={plan} />
        <Choice
          label={t("games")}
          value={games}
          options={GAMES_A_PAIR.map((value) => ({ value, label: value }))}
          onChange={(value) => change(() => ({ games: value }))}
        />
      </fieldset>
      <section class="stack">
        <div class="row">
          <h2 class="grow">{total ? t("size", { bots: entrants.length, games: total }) : t("tooFew")}</h2>
          <button
            type="button"
            class="primary"
            aria-disabled={!total}
            onClick={() => total && (running ? task.stop() : begin())}
          >
            <Icon name={running ? "pause" : "play"} />
            {t(running ? "stop" : "start")}
          </button>
        </div>
        {running && <progress aria-label={t("checking")} value={tried} max={entrants.length} />}
        <fieldset disabled={running}>
          <ol aria-label={t("bots")}>
            {entrants.map((entrant, index) => (
              <EntrantRow key={index} entrant={entrant} index={index} game={game} />
            ))}
          </ol>
          {entrants.length > 2 && (
            <button type="button" class="ghost" onClick={() => change(() => ({ entrants: [] }))}>
              {t("clear")}
            </button>
          )}
        </fieldset>
      </section>
    </div>
  );
}

/** They start out open where the game's form suggests other than the usual ones. */
function GameOptions({ plan: { game, chosen } }: { plan: Plan }) {
  const setup = tableGame(game)?.setup;
  const [open, setOpen] = useState(Object.keys(setup?.options(chosen, 2) ?? {}).length > 0);
  if (!setup) return null;
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t("options")}</summary>
      <div class="stack">
        <setup.Form
          names={[1, 2].map((n) => t("seat", { n }))}
          chosen={chosen}
          onChange={(changed) => change(() => ({ chosen: changed }))}
        />
      </div>
    </details>
  );
}

function Adding() {
  const [links, setLinks] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const add = (text: string) => {
    setLinks(text);
    if (text.trim()) enterLinks(text).then((all) => all && setLinks(""), report);
  };
  const pick = async (value: string) => {
    const builtIn = BUILT_IN.find((each) => each === value);
    if (builtIn) return enter([{ name: builtInName(builtIn), code: "", built_in: builtIn }]);
    const found = await readBot(value);
    if (found) await enter([entrantOf(found.bot)]);
  };
  return (
    <div class="card stack adding">
      <p>{t("intro")}</p>
      <textarea
        aria-label={t("links")}
        placeholder={t("links")}
        rows={2}
        spellcheck={false}
        value={links}
        onInput={(event) => {
          const { value } = event.currentTarget;
          if (/Paste|Drop/.test(event.inputType)) add(value);
          else setLinks(value);
        }}
      />
      <div class="row result">
        {links && (
          <button type="button" class="primary" onClick={() => add(links)}>
            {t("add")}
          </button>
        )}
        <button type="button" onClick={() => picker.current?.click()}>
          <Icon name="open" />
          {t("files")}
        </button>
        <Select
          label={t("other")}
          value=""
          options={[
            { value: "", label: t("other") },
            ...ownBots.value.map(({ key, name }) => ({ value: key, label: name })),
            ...BUILT_IN.map((value) => ({ value, label: builtInName(value) })),
          ]}
          onChange={({ value }) => pick(value).catch(report)}
        />
      </div>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          enterFiles([...(currentTarget.files ?? [])]).catch(report);
          currentTarget.value = "";
        }}
      />
      <div aria-live="polite">
        {lastEntry.value.text}
        {lastEntry.value.problems.map((problem, index) => (
          <p key={index} class="danger">
            {problem}
          </p>
        ))}
      </div>
    </div>
  );
}

function EntrantRow({ entrant, index, game }: { entrant: Entrant; index: number; game: string }) {
  const error = checked.value.get(entrant.code);
  const [typed, setTyped] = useState(entrant.name);
  useLayoutEffect(() => setTyped(entrant.name), [entrant.name]);
  const rename = (name: string) =>
    change(({ entrants }) => ({ entrants: entrants.map((each, at) => (at === index ? { ...each, name } : each)) }));
  return (
    <li>
      <input
        type="text"
        aria-label={t("name", { n: index + 1 })}
        maxLength={MAX_NAME}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget: { value } }) => (value.trim() ? rename(value.trim()) : setTyped(entrant.name))}
      />
      <ShowCode entrant={entrant} game={game} />
      <IconButton
        icon="close"
        label={t("remove", { name: entrant.name })}
        onClick={() => change(({ entrants }) => ({ entrants: entrants.toSpliced(index, 1) }))}
      />
      {error && <p class="danger">{mishapText(error)}</p>}
    </li>
  );
}
