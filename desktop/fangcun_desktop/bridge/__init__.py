"""How the pages and the program talk to each other. It imports no Qt."""
