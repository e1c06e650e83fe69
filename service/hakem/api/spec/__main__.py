"""Prints the spec, for `make openapi`."""

import sys

from hakem.api.spec.document import as_yaml

sys.stdout.buffer.write(as_yaml().encode())
