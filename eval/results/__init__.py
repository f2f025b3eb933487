"""The results page, from a folder of runs and benchmarks."""
