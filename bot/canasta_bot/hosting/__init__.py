"""What the person who runs the bot needs: logs, health, backups and checks of the set-up."""
