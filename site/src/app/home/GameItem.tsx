import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { texts } from "../../platform/texts";
import { Icon, IconButton } from "../../ui/Icon";
import { WithNames } from "../../ui/names";
import { detailsOf, type GameRow, titleOf } from "./gameRow";
import type { Deletion } from "./useDeletion";

const t = texts("home.gameItem");

interface Props {
  row: GameRow;
  deletion: Deletion;
  picture?: ComponentChildren;
}

export function GameItem({ row, deletion, picture }: Props) {
  const isDeleted = deletion.isDeleted(row);
  const title = titleOf(row);
  const id = useId();
  const item = useRef<HTMLLIElement>(null);
  const wasDeleted = useRef(isDeleted);
  // The button that was pressed is gone, and the focus with it.
  useLayoutEffect(() => {
    if (wasDeleted.current !== isDeleted && document.activeElement === document.body) {
      item.current?.querySelector<HTMLElement>("a, button")?.focus({ preventScroll: true });
    }
    wasDeleted.current = isDeleted;
  }, [isDeleted]);
  if (isDeleted) {
    return (
      <li ref={item} class="deleted">
        <div id={id} class="saved-text">
          <b translate={false}>{title}</b> <small class="quiet">{t("deleted")}</small>
        </div>
        <button type="button" aria-describedby={id} onClick={() => deletion.restore(row)}>
          {t("restore")}
        </button>
        {/* Where a second tap lands. */}
        <span class="bin-place">
          <Icon name="check" />
        </span>
      </li>
    );
  }
  return (
    <li ref={item}>
      {picture}
      <a class="saved-text" href={row.href}>
        <b translate={false}>{title}</b>{" "}
        <small class="quiet">
          <WithNames text={detailsOf(row)} names={row.players} />
        </small>
      </a>
      <IconButton icon="bin" label={t("delete", { game: title })} onClick={() => deletion.remove(row)} />
    </li>
  );
}
