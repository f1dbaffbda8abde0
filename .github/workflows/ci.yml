# Tests every push and pull request. On a tag such as v1.2.3, it then publishes
# the archives as a release, and the site on GitHub Pages. See docs/releasing.md.
name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # Debian, because Ubuntu's browsers are snaps. The tests kill orphans, and --init reaps them.
    container:
      image: golang:1.26-bookworm
      options: --init --shm-size 1g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2 # for geckodriver
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      VERSION: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: '1.26'
          cache: false
      - name: Build the archives and the site
        run: |
          go run ./tools/release "$VERSION"
          unzip -q "dist/tilefall_${VERSION}_site.zip" -d "$RUNNER_TEMP"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/tilefall_${{ github.ref_name }}_site
      - name: Publish the archives
        env:
          GH_TOKEN: ${{ github.token }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: gh release create "$VERSION" dist/* --verify-tag --generate-notes --prerelease="$PRERELEASE"

  site:
    # A release candidate, such as v1.2.3-rc.1, leaves the site alone.
    if: ${{ !contains(github.ref_name, '-') }}
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
