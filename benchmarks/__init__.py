"""Accuracy, speed and memory measurements, reported in docs/benchmarks.md. Run as `python -m benchmarks.NAME`."""
