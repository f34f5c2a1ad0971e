"""The host: settings, tables, storage, pictures and messages."""
