"""`python -m learnerapp`, and the start of the double-click app."""

import sys
from multiprocessing import freeze_support

from learnerapp.cli.main import main

if __name__ == "__main__":
    freeze_support()
    sys.exit(main())
