name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # Debian has Chromium and Firefox as plain packages; Ubuntu has them only as snaps.
    container:
      image: rust:1.96-bookworm
      options: --init --shm-size 2g
    timeout-minutes: 90
    env:
      XDG_CACHE_HOME: /var/cache/ci
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: echo "NODE24=$(command -v node)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/cache@v4
        with:
          # The compiled tools. The browsers are got anew, since they must fit the system's libraries.
          path: |
            /var/cache/ci/quintessence-chess/binaryen
            /var/cache/ci/quintessence-chess/geckodriver
            /var/cache/ci/quintessence-chess/wasm-*
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/toolchain.js') }}
          restore-keys: tools-
      - run: rustup component add clippy rustfmt
      - run: .ci/run
        env:
          # Firefox does not run as root while HOME belongs to another user, as the runner's does.
          HOME: /root
