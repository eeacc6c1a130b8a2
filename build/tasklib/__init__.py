"""The parts of `build/tasks.py`. They run before set-up, so they use only the standard library."""
