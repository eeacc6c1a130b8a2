"""Stats, the economy's constants, and the text that many subjects share."""
