"""The slash commands, one cog a subject."""
