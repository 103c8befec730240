name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    # This runner has Chrome, and a Docker engine, so sam local pulls AWS's own java25 image.
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      matrix:
        java: [17, 25]
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The released commits are built, to compare their classes.
      - uses: actions/setup-java@v5
        with:
          distribution: corretto
          java-version: ${{ matrix.java }}
          cache: maven
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome
      - if: matrix.java == 17
        uses: actions/upload-artifact@v6
        with:
          name: pawn-paths-jar
          path: target/pawn-paths.jar
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: screenshots-${{ matrix.java }}
          path: target/screenshots

  windows:
    # This runner has MinGW and Python on its PATH.
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: corretto
          java-version: 17
          cache: maven
      - run: ./mvnw.cmd -B -q -DskipTests package
      - run: python src/test/python/check_windows.py "$env:RUNNER_TEMP" java

  # A teacher needs only this jar, and Java 17 or later. A release's files need no sign-in, and do not expire.
  release:
    if: github.ref_type == 'tag'
    needs: [checks, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: pawn-paths-jar
      - run: |
          gh release view "$TAG" || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" pawn-paths.jar --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
