import { texts } from "../platform/texts";
import { Page } from "../ui/Page";

const t = texts("about.page");

/** A site that was built without the address of its repository carries its source with it. */
const SOURCE = import.meta.env.VITE_SOURCE_URL || "source.zip";

export default function About() {
  return (
    <Page title={t("title")}>
      <p>{t("what")}</p>
      <section class="card stack">
        <h2>{t("credits")}</h2>
        <p>{t("authors")}</p>
        <p>{t("builtWith")}</p>
      </section>
      <section class="card stack">
        <h2>{t("privacy")}</h2>
        <p>{t("device")}</p>
        <p>{t("links")}</p>
        <p>{t("online")}</p>
      </section>
      <section class="card stack">
        <h2>{t("source")}</h2>
        <p>{t("licence")}</p>
        <div class="row">
          <a class="button grow" href={SOURCE} rel="noreferrer">
            {t("getSource")}
          </a>
          <a class="button grow" href="licences.txt">
            {t("licences")}
          </a>
        </div>
      </section>
    </Page>
  );
}
