# Builds the downloads on each system, tries each, and attaches them to the tag's release.
name: Downloads

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: windows-x64, runner: windows-latest, command: flotilla.cmd }
          - { platform: macos-arm64, runner: macos-latest, command: flotilla }
          - { platform: macos-x64, runner: macos-15-intel, command: flotilla }
          - { platform: linux-x64, runner: ubuntu-latest, command: flotilla }
          - { platform: linux-arm64, runner: ubuntu-24.04-arm, command: flotilla }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm run package
      - name: Serve the page from the folder, with a working database
        env:
          FLOTILLA_HOME: ${{ runner.temp }}/flotilla
        run: |
          build/downloads/flotilla-${{ matrix.platform }}/${{ matrix.command }} web --no-open > server.log 2>&1 &
          trap 'cat server.log' EXIT
          curl --fail --retry 20 --retry-delay 1 --retry-connrefused http://127.0.0.1:4747/health
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: |
            build/downloads/*.zip
            build/downloads/*.tar.gz
          if-no-files-found: error
      - if: matrix.platform == 'linux-x64'
        uses: actions/upload-artifact@v4
        with:
          name: one-file
          path: build/downloads/flotilla.html

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum flotilla* > SHA256SUMS
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # A release that was written on the site has made its own tag, and exists already.
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber flotilla* SHA256SUMS
