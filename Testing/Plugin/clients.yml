# Programs that link the same ITK as environment.yml, for testing the plug-in.
name: itkcl-clients
channels:
  - conda-forge
  - nodefaults
dependencies:
  - libitk=5.4.7
  - ants
  - simpleitk
  - numpy
  - pytest
  - python=3.12
