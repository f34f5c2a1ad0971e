"""Print not-typos.txt's words, given a list of English words, one a line."""

import fileinput
import textwrap

from canasta_engine.rulebook.matching.spelling import known, nearest


def main() -> None:
    with fileinput.input(encoding="utf-8") as lines:
        words = [word for word in map(str.strip, lines) if word.isalpha() and word.islower()]
    near = [word for word in words if word.isascii() and not known(word) and nearest(word)]
    print("# Made by not_typos.py from SCOWL (Debian's wamerican-small); see SCOWL-COPYRIGHT.")
    print(textwrap.fill(" ".join(near), 100))


if __name__ == "__main__":
    main()
