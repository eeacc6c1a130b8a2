"""What the main panel shows around its screens, and the settings screen."""
