"""Runs a function in the page's Python (32-bit Pyodide, the compiled wheel, the trimmed library), under Node."""

import inspect
import json
import subprocess
import textwrap
from pathlib import Path

from scripts.tools import program

# A quarter of Node's own. A browser gives a worker less than a page, and a phone less than a desktop.
STACK_KB = 250


def run_in_pyodide(function, *args):
    """The result of `function(*args)`. Only its source travels, so it imports what it needs; values travel as JSON."""
    source = textwrap.dedent(inspect.getsource(function))
    code = f"{source}\nimport json\njson.dumps({function.__name__}(*json.loads({json.dumps(args)!r})))"
    command = [program("node"), f"--stack-size={STACK_KB}", Path(__file__).with_suffix(".mjs")]
    done = subprocess.run(command, input=code, capture_output=True, encoding="utf-8", timeout=600)
    assert done.returncode == 0, done.stderr[-4000:]
    return json.loads(done.stdout)
