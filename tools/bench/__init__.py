"""Benchmarks. They report figures and never pass or fail on time."""
