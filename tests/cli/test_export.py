import json
import shutil

import pytest

from pygames.cli import export
from pygames.cli.export_manifest import MANIFEST, hash_of


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in found}


def add(folder, own):
    for name, text in own.items():
        (folder / name).write_text(text)


def next_release(site):
    (site / "assets/index-11111111.js").rename(site / "assets/index-22222222.js")
    add(site, {"sw.js": "// two", "404.html": "two"})


def test_an_export_is_the_whole_site(command, small_site, tmp_path):
    assert command("export", tmp_path / "new" / "site")[0] == 0
    assert files(tmp_path / "new" / "site") == files(small_site)


def test_a_new_release_replaces_the_old_one_and_keeps_what_the_host_has_added(command, small_site, tmp_path):
    out = tmp_path / "out"
    command("export", out)
    own = {"config.json": '{"relays": []}', "CNAME": "example.org", "assets/logo-original.png": "mine"}
    own["assets/mine.js"] = 'fetch("./logo-original.png")'
    add(out, own)
    next_release(small_site)
    assert command("export", out)[0] == 0
    assert files(out) == files(small_site) | own


def test_a_file_that_the_host_has_changed_is_not_deleted(command, small_site, tmp_path):
    command("export", tmp_path / "out")
    own = {"assets/index-11111111.js": "patched", "404.html": "mine"}
    add(tmp_path / "out", own)
    next_release(small_site)
    command("export", tmp_path / "out")
    assert files(tmp_path / "out") == files(small_site) | own


def test_an_export_without_a_manifest_loses_its_own_assets_and_no_others(command, small_site, tmp_path):
    out = shutil.copytree(small_site, tmp_path / "out")
    page = 'import("./online-33333333.js")'
    worker = f"[{{url:`assets/index-11111111.js`,revision:null,integrity:`sha256-{hash_of(page.encode())}`}}]"
    own = {"404.html": "mine", "assets/mine.js": 'import("./tools-original.js")', "assets/tools-original.js": "mine"}
    add(out, own | {"assets/index-11111111.js": page, "assets/online-33333333.js": "// online", "sw.js": worker})
    next_release(small_site)
    assert command("export", out)[0] == 0
    assert files(out) == files(small_site) | own


def test_a_manifest_cannot_name_a_file_outside_its_folder(command, small_site, tmp_path):
    command("export", tmp_path / "out")
    add(tmp_path, {"notes.txt": "mine"})
    named = dict.fromkeys(["../notes.txt", str(tmp_path / "notes.txt")], hash_of(b"mine"))
    add(tmp_path / "out", {MANIFEST: json.dumps({"format": 1, "files": named})})
    assert command("export", tmp_path / "out")[0] == 0
    assert (tmp_path / "notes.txt").exists()
    add(tmp_path / "out", {MANIFEST: "[1,"})
    assert "Delete it, and export again" in command("export", tmp_path / "out")[2]


@pytest.mark.parametrize("first", [True, False])
def test_an_export_that_was_broken_off_can_be_run_again(command, small_site, tmp_path, monkeypatch, first):
    def interrupted(path, content, write=export.write_atomically):
        if path.suffix == ".whl":
            raise KeyboardInterrupt
        write(path, content)

    if not first:
        command("export", tmp_path / "out")
    next_release(small_site)
    with monkeypatch.context() as patched:
        patched.setattr(export, "write_atomically", interrupted)
        assert command("export", tmp_path / "out")[0] == 130
    assert command("export", tmp_path / "out")[0] == 0
    assert files(tmp_path / "out") == files(small_site)


def test_a_folder_with_other_files_is_left_alone(command, small_site, tmp_path):
    out = tmp_path / "homepage"
    out.mkdir()
    (out / "index.html").write_text("mine")
    code, _, error = command("export", out)
    assert (code, files(out)) == (1, {"index.html": "mine"})
    assert "holds other files" in error


def test_the_checkout_of_a_publishing_branch_counts_as_empty(command, small_site, tmp_path):
    (tmp_path / "pages" / ".git").mkdir(parents=True)
    assert command("export", tmp_path / "pages")[0] == 0


@pytest.mark.parametrize(
    ("target", "cause"),
    [("built", "copied from"), ("built/inside", "copied from"), ("file", "is a file"), ("file/below", "file/below")],
)
def test_an_impossible_target_is_named(command, small_site, tmp_path, target, cause):
    (tmp_path / "file").touch()
    code, _, error = command("export", tmp_path / target)
    assert code == 1
    assert cause in error.replace("\\", "/")


@pytest.mark.parametrize("url", ["https://example.org/play", "https://example.org/play/index.html"])
def test_the_address_makes_the_preview_picture_absolute(command, small_site, tmp_path, url):
    command("export", tmp_path / "out", "--url", url)
    page = (tmp_path / "out" / "index.html").read_text()
    assert 'content="https://example.org/play/preview.png"' in page
    assert 'src="./assets/' in page


def test_half_an_address_is_wrong_usage(command, small_site, tmp_path):
    code, _, error = command("export", tmp_path / "out", "--url", "example.org")
    assert code == 2
    assert "whole address" in error


def test_a_checkout_without_a_built_site_says_how_to_build_it(command, small_site, tmp_path):
    (small_site / "index.html").unlink()
    code, _, error = command("export", tmp_path / "out")
    assert code == 1
    assert "make site" in error
