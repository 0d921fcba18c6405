- id: texture-tidy
  name: texture-tidy
  description: Finds CUDA texture hazards. Needs texture-tidy on the PATH.
  entry: texture-tidy --warnings-as-errors=texture-*
  args: [.]
  language: system
  files: '(?i)\.(cu|hip|cuh|hu|c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|inl|inc)$'
  # A changed bind can break a launch in another file.
  pass_filenames: false
- id: texture-tidy-wheel
  name: texture-tidy
  description: Finds CUDA texture hazards. Runs the wheel that additional_dependencies names.
  entry: texture-tidy --warnings-as-errors=texture-*
  args: [.]
  language: python
  files: '(?i)\.(cu|hip|cuh|hu|c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|inl|inc)$'
  pass_filenames: false
