"""How much a pack may hold. It comes from a stranger, so each limit is checked before the work."""

MEGABYTE = 2**20

MOST_PACKS = 50
MOST_FILES = 1000
"""In a folder or a zip file, whether or not the pack uses them."""
ZIP_MEGABYTES = 64
"""For a zip file, both as it is and unpacked."""
USED_MEGABYTES = 32
"""For all the files that a pack uses."""
MANIFEST_BYTES = MEGABYTE // 4
FILE_BYTES = 4 * MEGABYTE
"""For a picture or a sheet."""
LONGEST_SIDE = 4096
MOST_PIXELS = 2**22
MOST_PIXELS_IN_ALL = 2**26
MOST_FAULTS = 50
"""Checking stops at this many."""
