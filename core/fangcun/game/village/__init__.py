"""The village below, which grows as the sect answers its prayers."""
