# Copy into .gitlab-ci.yml, or let `texture-tidy --init=gitlab` write it.
# The job fails on each finding and unchecked launch that the baseline lacks.
texture-tidy:
  image: debian:12-slim
  variables:
    # A placeholder: put the address of your copy of the package here.
    TEXTURE_TIDY_URL: https://example.invalid/texture-tidy_0.2.0_amd64.deb
  before_script:
    - apt-get update
    # g++ brings the C and C++ library headers that the sources include.
    - apt-get install -y --no-install-recommends ca-certificates curl g++
    - curl -fsSL -o /tmp/texture-tidy.deb "$TEXTURE_TIDY_URL"
    - apt-get install -y /tmp/texture-tidy.deb
  script:
    - texture-tidy --format=gitlab --output=gl-code-quality-report.json --warnings-as-errors='-*' .
    - texture-tidy --baseline=texture-tidy-baseline.json --warnings-as-errors='*' .
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
