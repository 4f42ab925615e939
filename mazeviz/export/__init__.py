"""Pictures, animations and worksheets."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
