import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { texts } from "../platform/texts";
import { type Lazy, useLazy } from "./lazy";
import { Page } from "./Page";

const t = texts("ui.lazyScreen");

// A browser remembers that a module failed, so only a new page can try again.
const reload = () => location.reload();

/** A screen in a chunk of its own. */
export function LazyScreen({ load }: { load: Lazy<ComponentType> }) {
  const [failure, setFailure] = useState<{ of: unknown }>();
  const Screen = useLazy(load, () => setFailure({ of: load }));
  return Screen ? <Screen /> : failure?.of === load ? <Failed /> : null;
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
