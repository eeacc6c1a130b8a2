"""The automation screen and each steward's page."""
