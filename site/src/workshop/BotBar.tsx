// Which bot is in the editor, and what can be done with it as a whole.

import { useEffect, useState } from "preact/hooks";
import { MAX_NAME } from "../engine/generated/constants";
import { callWithRetry } from "../engine/retry";
import { ownBots } from "../game/ownBots";
import { download } from "../platform/files";
import { siteUrl } from "../platform/router";
import { texts } from "../platform/texts";
import { Dialog } from "../ui/Dialog";
import { FilePicker } from "../ui/FileButton";
import { Icon, IconButton } from "../ui/Icon";
import { LinkBox } from "../ui/LinkBox";
import { report } from "../ui/report";
import { Select } from "../ui/Select";
import { addBot, changeBot, current, currentKey, deleteBot, isUnnamed, newBot, selectBot } from "./bots";
import { openFiles } from "./opening";

const t = texts("workshop.botBar");

export function BotBar() {
  const [dialog, setDialog] = useState<"share" | "more" | null>(null);
  const [bot, key] = [current.value, currentKey.value];
  const stored = ownBots.value.map((each) => ({ value: each.key, label: each.key === key ? bot.name : each.name }));
  const listed = stored.some(({ value }) => value === key);
  const close = () => setDialog(null);
  return (
    <div class="bot-bar">
      <div translate={false}>
        <Select
          label={t("bots")}
          value={key ?? ""}
          options={listed ? stored : [{ value: key ?? "", label: bot.name }, ...stored]}
          onChange={({ value }) => selectBot(value)}
        />
      </div>
      <IconButton icon="plus" label={t("new")} onClick={() => addBot(newBot(bot.game))} />
      <IconButton icon="share" label={t("share")} onClick={() => setDialog("share")} />
      <IconButton icon="menu" label={t("more")} onClick={() => setDialog("more")} />
      {dialog === "share" && <ShareDialog onClose={close} />}
      {dialog === "more" && <MoreDialog onClose={close} />}
    </div>
  );
}

function ShareDialog({ onClose }: { onClose: () => void }) {
  const bot = current.value;
  const [link, setLink] = useState("");
  const [wasUnnamed] = useState(isUnnamed(bot.name));
  useEffect(() => {
    callWithRetry("workshop.link", { bot, base_url: siteUrl() }).then(setLink, (error: unknown) => {
      onClose();
      report(error);
    });
  }, [bot]);
  const fileName = `${bot.name.replace(/[\\/:*?"<>|]/g, "_").replace(/^\.+/, "") || "bot"}.py`;
  return (
    <Dialog title={t("share")} onClose={onClose}>
      <NameField />
      {wasUnnamed && <p>{t("unnamed")}</p>}
      <p class="quiet">{t("linkHolds")}</p>
      {link && <LinkBox label={t("link")} link={link} />}
      <button type="button" onClick={() => download(fileName, bot.code)}>
        <Icon name="download" />
        {t("download", { file: fileName })}
      </button>
    </Dialog>
  );
}

function MoreDialog({ onClose }: { onClose: () => void }) {
  const closeAnd = (action: () => unknown) => {
    onClose();
    action();
  };
  return (
    <Dialog title={t("more")} onClose={onClose}>
      <NameField />
      <div class="menu">
        <button type="button" onClick={() => closeAnd(() => addBot(current.peek()))}>
          <Icon name="copy" />
          {t("duplicate")}
        </button>
        <FilePicker label={t("open")} onFile={(file) => closeAnd(() => openFiles([file]))} />
        <button type="button" class="danger" disabled={!currentKey.value} onClick={() => closeAnd(deleteBot)}>
          <Icon name="bin" />
          {t("delete")}
        </button>
      </div>
    </Dialog>
  );
}

/** While the box is empty, the bot keeps the name that it had. */
function NameField() {
  const [first] = useState(current.peek().name);
  const [typed, setTyped] = useState(isUnnamed(first) ? "" : first);
  return (
    <label class="bot-name">
      {t("name")}
      <input
        type="text"
        maxLength={MAX_NAME}
        value={typed}
        placeholder={first}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          changeBot({ name: value.trim() || first });
        }}
      />
    </label>
  );
}
