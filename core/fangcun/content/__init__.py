"""The tables and message catalogs, loaded into typed records. Internal."""
