"""Moves as text: exact for programs, loose for people."""
