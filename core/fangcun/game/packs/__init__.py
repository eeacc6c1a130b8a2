"""What a sect remembers of packs. No rule reads a pack, so a sect plays the same with and without one."""
