"""The screens of King of Cheats."""
