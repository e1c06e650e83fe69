"""Compiles the fast path. Everything else about the package is in pyproject.toml."""

from Cython.Build import cythonize
from setuptools import Extension, setup

extensions = cythonize(
    [
        Extension(f"hakem.fast.{name}", [f"service/hakem/fast/{name}.py"])
        for name in ("batch", "board", "generator", "plays", "reader", "tree", "writer")
    ],
    include_path=["service"],
    build_dir="build/cython",
    # With no counting from the end, a negative index is out of bounds too.
    compiler_directives={"boundscheck": True, "wraparound": False, "infer_types": True},
)
for extension in extensions:
    # With no compiler the install goes on, and the general generator answers.
    extension.optional = True

setup(ext_modules=extensions)
