"""Trains the computer players. See docs/computers.md."""
