"""Export and import of a whole device, through the calls that the page makes."""

from base64 import b64encode

from pygames.backup import calls

EMPTY = {"games": {}, "parts": {}, "settings": {}, "aside": {}}


def exported(device, *, intact=False, changed=None):
    calls.start_export(device)
    games = [{"key": key, "save": save, "changed": changed, "intact": intact} for key, save in device["games"].items()]
    calls.add_games(games).finish()
    return "".join(iter(calls.next_piece, ""))


def upload(file, piece=1000):
    content = file if isinstance(file, bytes) else file.encode()
    calls.start_import()
    for start in range(0, len(content), piece):
        calls.add_bytes({"base64": b64encode(content[start : start + piece]).decode()})


def games_to_store(file, saves):
    upload(file)
    versions = {identity: {} for identity in calls.check().finish()}
    for key, save in saves.items():
        versions.get("-".join(key.split("-")[:2]), {})[key] = save
    return calls.merge_games(versions).finish()


def imported(file, device=EMPTY):
    """What the import would store on the device."""
    games = {game["key"]: game["save"] for game in games_to_store(file, device["games"])}
    merged = calls.merge_data(device)
    return {"games": games, **merged["changes"], "tallies": merged["tallies"]}
