import { useEffect, useState } from "preact/hooks";
import { Confirm } from "../../game/Confirm";
import { saveIn } from "../../game/savedGames";
import { BIN_DAYS, type BinItem, bin, daysLeft, deleteForGood, expireBin, restore } from "../../platform/bin";
import { notify, refuse } from "../../platform/notices";
import { texts } from "../../platform/texts";
import { PagedList } from "./PagedList";

const t = texts("home.bin");

export async function restoreItem({ id }: BinItem): Promise<void> {
  const outcome = await restore(id, (deleted, stored) => saveIn(deleted) === saveIn(stored));
  if (outcome === "failed") refuse(t("failed"));
  if (outcome === "copied" || outcome === "exchanged") notify(t(outcome));
}

/** Shows only while something is in it. */
export function Bin() {
  const [emptying, setEmptying] = useState<string[] | null>(null);
  useEffect(() => {
    void expireBin();
    return bin.follow();
  }, []);
  const items = [...bin.rows.value.values()].sort((a, b) => b.deleted - a.deleted);
  if (items.length === 0) return null;
  return (
    <details class="saved-group">
      <summary>{t("title", { n: items.length })}</summary>
      <PagedList items={items}>
        {(item) => (
          <li key={item.id}>
            <div class="saved-text">
              <b translate={false}>{item.title}</b>{" "}
              <small class="quiet">{t("daysLeft", { n: Math.max(1, daysLeft(item)) })}</small>
            </div>
            <button type="button" aria-label={t("restoreOne", { title: item.title })} onClick={() => restoreItem(item)}>
              {t("restore")}
            </button>
          </li>
        )}
      </PagedList>
      <div class="row bin-foot">
        <small class="quiet grow">{t("lasts", { days: BIN_DAYS })}</small>
        <button type="button" class="danger" onClick={() => setEmptying(items.map(({ id }) => id))}>
          {t("empty")}
        </button>
      </div>
      {emptying && (
        <Confirm
          title={t("emptyTitle")}
          text={t("emptyText", { n: emptying.length })}
          choices={[{ label: t("emptyAction"), run: () => deleteForGood(emptying) }]}
          onClose={() => setEmptying(null)}
        />
      )}
    </details>
  );
}
