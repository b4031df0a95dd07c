- id: prefixlint
  name: prefixlint
  description: Finds what breaks the prompt cache in the whole project, since a staged helper can break its callers.
  entry: prefixlint lint
  language: node
  files: \.([cm]?[jt]sx?|json|md|txt)$
  pass_filenames: false

- id: prefixlint-staged
  name: prefixlint (staged files)
  description: Lints only the staged files, and so misses a fault that one of them causes in a file that imports it.
  entry: prefixlint lint
  language: node
  files: \.[cm]?[jt]sx?$
  require_serial: true
