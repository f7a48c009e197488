"""Set up whatever is missing, then run `wrongturn`: python3 scripts/run.py [arguments]"""

import sys

from environment import hand_over, install, program, quiet_on_interrupt


def main() -> None:
    install(dev=False)
    hand_over(program("wrongturn"), *sys.argv[1:])


if __name__ == "__main__":
    quiet_on_interrupt(main)
