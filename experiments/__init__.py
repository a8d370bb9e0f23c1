"""Paper reproductions (docs/papers.md) and ablations (docs/benchmarks.md). Run as `python -m experiments.NAME`."""
