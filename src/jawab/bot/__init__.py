"""The code that runs on Rasa's Python 3.10, and imports no other package of Jawab.

`rpc`, `names` and `log_format` use the standard library only, and both processes import them. `actions` runs in
Jawab's process only. Workspaces and stored Rasa models contain the module paths of `actions`, `component` and
`tracker_store`, so those cannot be renamed.
"""
