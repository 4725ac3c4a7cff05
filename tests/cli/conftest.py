import pytest

from pygames.cli import built_site, main


@pytest.fixture
def command(capsys):
    """Runs `pygames …`, and gives its exit code, output and error output."""

    def run(*argv):
        try:
            code = main([str(each) for each in argv])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def small_site(tmp_path, monkeypatch):
    """A site of the real one's shape, in its place. The browser tests serve and export the real one."""
    folder = tmp_path / "built"
    (folder / "assets").mkdir(parents=True)
    files = {
        "index.html": '<meta property="og:image" content="./preview.png"><script src="./assets/index-11111111.js">',
        "sw.js": '["assets/index-11111111.js"]',
        "config.json": "{}",
        "404.html": "<h1>Not found</h1>",
        "assets/index-11111111.js": "// page",
        "assets/pygames-11111111.whl": "PK",
        "assets/python-11111111.wasm": "\0asm",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    monkeypatch.setattr(built_site, "PLACES", [folder])
    return folder
