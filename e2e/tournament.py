"""What a teacher does in the workshop's tournament."""

from playwright.sync_api import expect

from pygames.workshop.bot_file import to_link

RANDOM = "def choose(game):\n    return game.random_move()\n"
RESIGNS = "def choose(game):\n    return f'resign {game.to_move}'\n"

DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def open_tournament(page):
    page.goto("./#/bots/tournament")
    expect(page.get_by_role("textbox", name="Bot links")).to_be_visible()


def links(bots, game="monky5"):
    """As a class sends them: each in a line, after a name."""
    site = "https://example.org/pygames/"
    return "\r\n".join(
        f"{name}: {to_link({'name': name, 'game': game, 'code': code}, site)}" for name, code in bots.items()
    )


def drop(page, files):
    page.evaluate(DROP, files)


def drop_folder(page, folder):
    mouse, data = page.context.new_cdp_session(page), {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        mouse.send("Input.dispatchDragEvent", {"type": kind, "x": 700, "y": 400, "data": data})


def progress(page):
    return page.get_by_role("heading", level=2).first


def standings(page):
    return page.get_by_role("list", name="Standings").get_by_role("listitem")
