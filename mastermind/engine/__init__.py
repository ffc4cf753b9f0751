"""The compiled engine as Python calls it, with cancel tokens and the background worker."""
