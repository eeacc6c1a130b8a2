"""What a page can ask of the shell and get an answer to: work with files, the history or the save."""
