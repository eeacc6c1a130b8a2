"""The calendar, as the page of discoveries shows it."""
