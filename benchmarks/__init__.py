"""`python -m benchmarks` measures speed, memory and the players' strength. docs/performance.md gives the method."""
