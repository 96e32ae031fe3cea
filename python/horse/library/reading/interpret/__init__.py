"""Choosing among the ways to read a candidate."""
