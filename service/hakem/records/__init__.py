"""Reads match files of each format, audits what they hold, and writes copies of them."""
