"""`python -m miroir`, for when the `miroir` command is not on the PATH."""

from miroir.cli import main

if __name__ == "__main__":
    main()
