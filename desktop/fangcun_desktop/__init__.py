"""The desktop shell: command line, windows, tray and notifications. Internal."""
