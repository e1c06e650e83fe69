"""Prints the spec, for `make openapi`."""

import sys

from hakem.web.pages import contract

sys.stdout.buffer.write(contract().encode())
