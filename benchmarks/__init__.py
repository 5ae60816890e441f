"""The figures in docs/speed.md. Run them with `make bench`."""
