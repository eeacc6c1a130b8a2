"""Answers the real file dialog, as a player would."""


def choose_file(app, path):
    """Waits for the dialog, types `path` into it and accepts. None cancels."""
    dialog = app.wait_for(lambda: app.window("file"), "the file dialog")
    app.desktop.xdotool("windowactivate", "--sync", dialog)
    if path is None:
        app.desktop.xdotool("key", "Escape")
    else:
        app.desktop.xdotool("key", "ctrl+a")
        app.desktop.xdotool("type", path)
        app.desktop.xdotool("key", "Return")
    app.wait_for(lambda: not app.window("file"), "the file dialog to close")
