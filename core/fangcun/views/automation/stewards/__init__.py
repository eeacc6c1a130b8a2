"""One page for each steward, in a module named like the steward's own in automation/stewards/."""
