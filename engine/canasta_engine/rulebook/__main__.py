import sys

from canasta_engine.rulebook.page import page

if __name__ == "__main__":
    sys.stdout.buffer.write(page().encode())
