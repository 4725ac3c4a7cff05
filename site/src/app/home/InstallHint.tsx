// A browser may delete a site's data: Safari does after a week without a visit, unless the site is installed.

import { effect, signal } from "@preact/signals";
import { setting, THIS_DEVICE } from "../../platform/settings";
import { changed } from "../../platform/storage";
import { texts } from "../../platform/texts";
import { Panel } from "../../ui/Dialog";

const t = texts("home.installHint");

type InstallOffer = Event & { prompt: () => Promise<unknown> };

const dismissed = setting(`${THIS_DEVICE}installHintDismissed`, false, [true, false], { expendable: true });
// Firefox puts the request to the player, so it is made once, and only when there is something to keep.
const asked = setting(`${THIS_DEVICE}persistenceAsked`, false, [true, false], { expendable: true });
const atRisk = signal(false);
const offer = signal<InstallOffer | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer.value = event as InstallOffer;
});
addEventListener("appinstalled", () => assess("persist"));

effect(() => {
  if (!changed.value || changed.value.elsewhere || asked.peek()) return;
  asked.value = true;
  void assess("persist");
});
void assess("persisted");

async function assess(ask: "persist" | "persisted"): Promise<void> {
  const persistent = await navigator.storage?.[ask]?.().catch(() => false);
  atRisk.value = !persistent && !matchMedia("(display-mode: standalone)").matches;
}

/** On the home page it shows once something is stored, until it is dismissed. */
export function InstallHint({ always = false }: { always?: boolean }) {
  if (!atRisk.value || !(always || (asked.value && !dismissed.value))) return null;
  const dismiss = () => {
    dismissed.value = true;
  };
  const install = () => {
    void offer.value?.prompt();
    offer.value = null;
  };
  return (
    <Panel title={t("title")} onClose={always ? undefined : dismiss}>
      <p class="quiet">
        {t("why")} {!offer.value && t("how")} {"standalone" in navigator && t("apple")}
      </p>
      {offer.value && (
        <button type="button" onClick={install}>
          {t("install")}
        </button>
      )}
    </Panel>
  );
}
