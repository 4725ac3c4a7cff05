// The list of the levels that a player has made or received.

import { useEffect, useState } from "preact/hooks";
import { Confirm } from "../../game/Confirm";
import { BIN_DAYS, bin, deleteForGood, moveToBin, restore } from "../../platform/bin";
import { clearAlert, notify, refuse } from "../../platform/notices";
import { pasteTarget } from "../../platform/pasteTarget";
import { go } from "../../platform/router";
import { texts } from "../../platform/texts";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import { useTitle } from "../../ui/Page";
import { report } from "../../ui/report";
import { LevelText } from "../editor/LevelText";
import { editorRoute, MAP } from "../routes";
import { importPasted } from "./importing";
import { LevelCard } from "./LevelCard";
import { LevelDialog } from "./LevelDialog";
import { migrateDrafts, type UnreadableDraft } from "./oldDrafts";
import { PackForm } from "./PackForm";
import {
  inEveryPack,
  LEVELS,
  type LevelRow,
  listTab,
  newestFirst,
  newLevelId,
  storedLevels,
  titleOf,
} from "./storedLevels";
import "./myLevels.css";

const t = texts("quest.myLevels");

const PAGE_SIZE = 12;

type ListDialog =
  | { dialog: "pack" }
  | { dialog: "import"; text: string }
  | { dialog: "level"; id: string }
  | { dialog: "noRoom"; key: string };

export function MyLevels() {
  const [opened, setOpened] = useState<ListDialog>();
  const [unreadable, setUnreadable] = useState<UnreadableDraft[]>();
  useTitle(`${t("title")} · Monad Quest`);
  const migrate = () => void migrateDrafts().then(setUnreadable, report);
  useEffect(() => {
    migrate();
    void storedLevels.load();
    const unfollow = storedLevels.follow();
    addEventListener("focus", migrate);
    pasteTarget.value = (source) => importPasted(source, false).catch((error) => report(error) ?? true);
    return () => {
      unfollow();
      removeEventListener("focus", migrate);
      pasteTarget.value = null;
    };
  }, []);
  const open = (dialog?: ListDialog) => {
    clearAlert();
    setOpened(dialog);
  };
  const close = () => open();
  const remove = async (key: string, title: string) => {
    close();
    if ((await moveToBin(key, title)) === "failed") return open({ dialog: "noRoom", key });
    migrate();
    notify(t("deleted", { title, days: BIN_DAYS }), { label: t("undo"), run: () => bringBack(key).then(migrate) });
    document.querySelector("main")?.focus({ preventScroll: true });
  };

  const rows = newestFirst(storedLevels.rows.value);
  const [own, received] = [rows.filter((row) => !row.received), rows.filter((row) => row.received)];
  const tab = received.length === 0 ? "own" : (listTab.value ?? (rows[0]?.received ? "received" : "own"));
  const playable = [...own, ...received].filter((row) => row.playable);
  const chosen = opened?.dialog === "level" && rows.find(({ id }) => id === opened.id);
  const isEmpty = own.length === 0 && !unreadable?.length;
  return (
    <main class="quest-levels stack" tabIndex={-1}>
      <header class="bar">
        <a class="button ghost square" href={MAP} aria-label={t("map")} title={t("map")}>
          <Icon name="back" />
        </a>
        <h1>{t("title")}</h1>
      </header>
      <div class="quest-actions">
        <button type="button" class="primary" onClick={() => go(editorRoute(newLevelId()))}>
          <Icon name="plus" />
          {t("new")}
        </button>
        <button type="button" onClick={() => open({ dialog: "import", text: "" })}>
          {t("import")}
        </button>
        {playable.length > 1 && (
          <button type="button" onClick={() => open({ dialog: "pack" })}>
            {t("pack")}
          </button>
        )}
      </div>
      {received.length > 0 && (
        <Choice<typeof tab>
          label={t("show")}
          value={tab}
          options={[
            { value: "own", label: t("own", { n: own.length }) },
            { value: "received", label: t("received", { n: received.length }) },
          ]}
          onChange={(value) => {
            listTab.value = value;
          }}
        />
      )}
      <Cards
        key={tab}
        rows={tab === "own" ? own : inEveryPack(received)}
        onMore={({ id }) => open({ dialog: "level", id })}
      />
      {tab === "own" && isEmpty && (
        <p class="card quiet">{t(unreadable && storedLevels.complete.value ? "empty" : "loading")}</p>
      )}
      {tab === "own" &&
        unreadable?.map(({ key, text }) => (
          <div key={key} class="card row">
            <b class="grow">{t("unreadable")}</b>
            <button type="button" onClick={() => open({ dialog: "import", text })}>
              {t("mend")}
            </button>
            <IconButton icon="bin" label={t("deleteUnreadable")} onClick={() => remove(key, t("unreadable"))} />
          </div>
        ))}
      {chosen && (
        <LevelDialog row={chosen} onDelete={() => remove(LEVELS + chosen.id, titleOf(chosen))} onClose={close} />
      )}
      {(opened?.dialog === "import" || opened?.dialog === "pack") && (
        <Dialog title={t(opened.dialog)} onClose={close}>
          {opened.dialog === "pack" ? (
            <PackForm rows={playable} />
          ) : (
            <LevelText text={opened.text} onImported={close} />
          )}
        </Dialog>
      )}
      {opened?.dialog === "noRoom" && (
        <Confirm
          title={t("noRoomTitle")}
          text={t("noRoom")}
          choices={[{ label: t("deleteForGood"), run: () => deleteForGood([opened.key]).then(migrate) }]}
          onClose={close}
        />
      )}
    </main>
  );
}

/** Those of a pack stand together, under its name. */
function Cards({ rows, onMore }: { rows: readonly LevelRow[]; onMore: (row: LevelRow) => void }) {
  const [shown, setShown] = useState(PAGE_SIZE);
  const [search, setSearch] = useState("");
  const hasSearch = rows.length > PAGE_SIZE || search !== "";
  const wanted = search.trim().toLowerCase();
  const found = rows.filter((row) => `${titleOf(row)} ${row.pack ?? ""}`.toLowerCase().includes(wanted));
  const packs = [...new Set(found.map(({ pack }) => pack))];
  const page = packs.flatMap((pack) => found.filter((row) => row.pack === pack)).slice(0, shown);
  return (
    <>
      {hasSearch && (
        <input
          type="search"
          aria-label={t("search")}
          placeholder={t("search")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {[...new Set(page.map(({ pack }) => pack))].map((pack) => (
        <section key={JSON.stringify(pack)} class="stack">
          {(pack !== null || packs.length > 1) && (
            <h2 translate={false}>{pack === null ? t("single") : pack || t("unnamedPack")}</h2>
          )}
          <ul>
            {page
              .filter((row) => row.pack === pack)
              .map((row) => (
                <LevelCard key={row.id} row={row} onMore={() => onMore(row)} />
              ))}
          </ul>
        </section>
      ))}
      {hasSearch && found.length === 0 && <p class="quiet">{t("noneFound")}</p>}
      {found.length > shown && (
        <button type="button" onClick={() => setShown(shown + 2 * PAGE_SIZE)}>
          {t("more")}
        </button>
      )}
    </>
  );
}

async function bringBack(key: string): Promise<void> {
  await bin.load();
  await bin.refresh();
  const [last] = [...bin.rows.peek().values()].filter((item) => item.key === key).sort((a, b) => b.deleted - a.deleted);
  if (last && (await restore(last.id)) === "failed") refuse(t("notRestored"));
}
