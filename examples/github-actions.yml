# Copy to .github/workflows/texture-tidy.yml.
name: texture-tidy

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  # A placeholder: put the address of your copy of the package here.
  TEXTURE_TIDY_URL: https://example.invalid/texture-tidy-0.2.0-linux-x86_64.tar.gz

jobs:
  check:
    runs-on: ubuntu-24.04
    permissions:
      actions: read # The upload needs it in a private repository.
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # --diff needs the base branch.

      - name: Install texture-tidy
        run: |
          curl -fsSL -o "$RUNNER_TEMP/texture-tidy.tar.gz" "$TEXTURE_TIDY_URL"
          mkdir "$RUNNER_TEMP/texture-tidy"
          tar -xzf "$RUNNER_TEMP/texture-tidy.tar.gz" -C "$RUNNER_TEMP/texture-tidy" --strip-components=1
          echo "$RUNNER_TEMP/texture-tidy/bin" >>"$GITHUB_PATH"

      - name: Fail on what this pull request adds
        if: github.event_name == 'pull_request'
        run: |
          texture-tidy --diff="origin/$GITHUB_BASE_REF..." --format=github --warnings-as-errors='*' .

      - name: List all findings
        if: github.event_name == 'push'
        run: |
          texture-tidy --format=sarif --output=texture-tidy.sarif --warnings-as-errors='-*' .

      - name: Send them to code scanning
        if: github.event_name == 'push'
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: texture-tidy.sarif
