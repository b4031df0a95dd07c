packages:
  - packages/*
  - test
ignoredBuiltDependencies:
  - '@google/genai'
  - esbuild
  - protobufjs
