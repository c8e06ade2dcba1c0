# The dependencies are listed once, in pyproject.toml, and pip reads them from there.
name: clfteach
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - pip
  - pip:
      - .
