"""The companions' page, their scenes, and the pieces that other screens show of them."""
