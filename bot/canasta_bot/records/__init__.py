"""Finished games: results, ratings, standings and replays. Nothing here touches the database."""
