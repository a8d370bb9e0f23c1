"""The build steps, one per module. Each implements `BuildStep`.

`build_artifact` imports its trainer lazily, so that a run with no changes never imports torch.

tests/training/test_step_versions.py fails when a module that a step imports changes. If the change alters the
artifact, increment the step's `version`. Then run `python tests/training/test_step_versions.py` to record the sources.
"""
