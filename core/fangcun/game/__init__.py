"""The whole game: it joins the sect, fate, automation and the side games, and adds achievements."""
