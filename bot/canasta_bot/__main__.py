from canasta_bot.cli import app

app(prog_name="canasta")
