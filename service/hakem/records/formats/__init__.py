"""This package has a reader for each format of match file, and a writer for three of them."""
