"""The arithmetic of production: from what each job could do, to how fast every item really flows.

It knows nothing of the `Sect`, which keeps its results. The rules that feed it are in sect/production/.
"""
