import os
import sys

# `python -m` puts the current folder first, where a bot called random.py would hide the standard library's module.
if sys.path[0] == os.getcwd():
    sys.path.append(sys.path.pop(0))

from pygames.cli import main

sys.exit(main())
