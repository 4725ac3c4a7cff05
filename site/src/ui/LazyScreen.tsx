import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { texts } from "../platform/texts";
import { type Lazy, useLazy } from "./lazy";
import { Page } from "./Page";

const t = texts("ui.lazyScreen");

// A browser remembers that a module failed, so only a new page can try again.
const reload = () => location.reload();

/** A screen in a chunk of its own. */
export function LazyScreen<T>({ load, children }: { load: Lazy<T>; children: (loaded: T) => ComponentChildren }) {
  const [failure, setFailure] = useState<{ of: unknown }>();
  const loaded = useLazy(load, () => setFailure({ of: load }));
  return loaded ? children(loaded) : failure?.of === load ? <Failed /> : null;
}

function Failed() {
  useLayoutEffect(() => {
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, []);
  return (
    <Page title={t("title")}>
      <div class="card stack not-loaded">
        <p>{t("waiting")}</p>
        <button type="button" class="primary" onClick={reload}>
          {t("retry")}
        </button>
      </div>
    </Page>
  );
}
