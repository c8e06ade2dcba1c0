# The dependencies are listed once, in pyproject.toml, and pip reads them from there.
name: clfteach
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Binder reads only an exact version here, and would ignore "python>=3.11".
  - python=3.12
  - pip
  - pip:
      - .
