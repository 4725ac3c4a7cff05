"""All against all: pairing, scoring and the results as a table, for the command line and the page alike."""
