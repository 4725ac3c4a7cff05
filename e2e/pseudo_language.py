"""A made-up, long-winded language, and a copy of the site that has it.

It poses as Russian, which has the plural forms one, few and many, and no Latin letter: whatever stays Latin is English.
"""

import json
import re
import shutil
import string

from scripts.tools import PACKAGES, ROOT, SITE, run

TAG = "ru"
LETTERS = "абцдефгхийклмнопщрстувшжыз"
CYRILLIC = str.maketrans(string.ascii_letters, LETTERS + LETTERS.upper())
# Each plural form ends in a sign of its own.
PLURAL_SIGNS = {"one": "¹", "few": "²", "many": "³", "other": "⁴"}
PLURAL = r"\{(\w+), plural,((?: [=\w]+ \{(?:[^{}]|\{\w+\})*\})+)\}"


def in_words(text):
    """Plain text, with every word about a third longer."""
    return re.sub(r"[A-Za-z]+", lambda word: word[0].translate(CYRILLIC) + "ь" * (len(word[0]) // 3), text)


def translated(message):
    def replace(part):
        if part[1] is None:
            return part[0] if part[0].startswith("{") else in_words(part[0])
        other = translated(re.search(r" other \{(.*)\}$", part[2])[1])
        forms = " ".join(f"{form} {{{other}{sign}}}" for form, sign in PLURAL_SIGNS.items())
        return f"{{{part[1]}, plural, {forms}}}"

    return re.sub(PLURAL + r"|\{[^{}]*\}|[^{}]+", replace, message)


def build_site_with_it(folder):
    """Adds catalogues to a copy of the sources, and nothing else. Gives the built site."""
    shutil.copytree(SITE, folder / "site", ignore=shutil.ignore_patterns("node_modules"))
    shutil.copytree(ROOT / "pygames", folder / "pygames", ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "site" / "node_modules").symlink_to(PACKAGES)
    for entry in ROOT.iterdir():
        if entry.name not in ("site", "pygames", "dist"):
            (folder / entry.name).symlink_to(entry)
    for locales in (folder / "site" / "locales", folder / "pygames" / "locales"):
        (locales / TAG).mkdir(exist_ok=True)
        for english in (locales / "en").glob("*.json"):
            messages = {key: translated(text) for key, text in json.loads(english.read_bytes()).items()}
            (locales / TAG / english.name).write_text(json.dumps(messages), encoding="utf-8")
    run("node", PACKAGES / "vite" / "bin" / "vite.js", "build", "--logLevel", "warn", cwd=folder / "site")
    return folder / "dist"
