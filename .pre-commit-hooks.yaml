- id: prefixlint
  name: prefixlint
  description: Finds what breaks the prompt cache in the staged files.
  entry: prefixlint lint
  language: node
  files: \.[cm]?[jt]sx?$
  require_serial: true

- id: prefixlint-all
  name: prefixlint (all files)
  description: Also finds a fault that a staged file causes in a file that imports it.
  entry: prefixlint lint
  language: node
  files: \.[cm]?[jt]sx?$
  pass_filenames: false
