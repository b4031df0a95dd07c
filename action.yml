name: prefixlint
description: Fails a pull request that breaks an LLM provider's prompt cache, with annotations and a job summary.
branding:
  icon: align-left
  color: orange

inputs:
  lint:
    description: Files and folders to lint, one a line. Empty skips the linter.
    default: .
  run:
    description: A shell command that sends the app's prompts, such as "npm test". Empty skips the run.
    default: ''
  run-flags:
    description: Further flags of "prefixlint run", such as "--tool-turns 2 --ignore-exit-code".
    default: ''
  snapshots:
    description: The folder of committed snapshots. The run checks that they are current, and they are compared with the base.
    default: ''
  base:
    description: The git revision with which the snapshots are compared.
    default: ${{ github.event.pull_request.base.sha }}
  strict:
    description: Whether the linter runs with --strict.
    default: 'false'
  working-directory:
    description: The folder in which the checks run.
    default: .

runs:
  using: composite
  steps:
    - name: Find prefixlint
      id: find
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: |
        # The project's own copy comes first, so that CI and developers agree on the version.
        if ! manifest=$(node -p 'require.resolve("prefixlint/package.json")' 2>/dev/null); then
          manifest="$GITHUB_ACTION_PATH/package.json"
          [ -f "$GITHUB_ACTION_PATH/dist/cli.js" ] || (cd "$GITHUB_ACTION_PATH" && npm run -s setup)
        fi
        echo "cli=${manifest%package.json}dist/cli.js" >> "$GITHUB_OUTPUT"

    - name: Lint the source
      if: ${{ inputs.lint != '' }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        CLI: ${{ steps.find.outputs.cli }}
        PATHS: ${{ inputs.lint }}
        STRICT: ${{ inputs.strict }}
      run: |
        args=()
        if [ "$STRICT" = true ]; then args+=(--strict); fi
        while IFS= read -r path; do
          if [ -n "$path" ]; then args+=("$path"); fi
        done <<< "$PATHS"
        status=0
        annotations=$(node "$CLI" lint --format github "${args[@]}") || status=$?
        echo "$annotations"
        {
          printf '### prefixlint lint\n\n'
          if [ "$status" = 0 ] && [ -z "$annotations" ]; then
            echo 'No findings.'
          else
            # Indented, the report is a code block whatever it holds.
            NO_COLOR=1 node "$CLI" lint "${args[@]}" 2>&1 | sed -n '1,300s/^/    /p' || true
          fi
          echo
        } >> "$GITHUB_STEP_SUMMARY"
        exit "$status"

    - name: Run the app
      if: ${{ !cancelled() && inputs.run != '' }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        CLI: ${{ steps.find.outputs.cli }}
        COMMAND: ${{ inputs.run }}
        FLAGS: ${{ inputs.run-flags }}
        SNAPSHOTS: ${{ inputs.snapshots }}
      run: |
        read -r -a args <<< "--format github $FLAGS"
        if [ -n "$SNAPSHOTS" ]; then args+=(--snapshot "$SNAPSHOTS"); fi
        node "$CLI" run --summary "$GITHUB_STEP_SUMMARY" "${args[@]}" -- bash -e -c "$COMMAND"

    - name: Compare the snapshots with the base
      if: ${{ !cancelled() && inputs.snapshots != '' && inputs.base != '' }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        CLI: ${{ steps.find.outputs.cli }}
        BASE: ${{ inputs.base }}
        SNAPSHOTS: ${{ inputs.snapshots }}
      run: |
        # actions/checkout fetches one commit unless it is told otherwise.
        if ! git rev-parse --verify --quiet --end-of-options "$BASE^{tree}" > /dev/null; then
          git fetch --quiet --no-tags --depth=1 --end-of-options origin "${BASE#origin/}"
          BASE=FETCH_HEAD
        fi
        node "$CLI" diff --base "$BASE" --format github --summary "$GITHUB_STEP_SUMMARY" "$SNAPSHOTS"
