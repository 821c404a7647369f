"""Speed, memory and strength, measured by `python -m benchmarks`. docs/performance.md gives the method."""
