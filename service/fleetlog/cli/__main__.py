"""`python -m fleetlog.cli`, for machines where scripts are not on the PATH."""

from fleetlog.cli import main

if __name__ == "__main__":
    main()
