"""The database. The same statements run on SQLite and PostgreSQL."""
