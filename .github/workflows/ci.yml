name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          # The oldest Node that a checkout sets itself up from.
          node-version: 20
      - name: Lint, types, tests and sweeps
        run: .ci/run
      - run: npm run test:install

  start:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04-arm, windows-latest, windows-11-arm, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Start a fresh clone with npm 10 and no Python
        run: npm start -- run new.cresset < /dev/null
        shell: bash
        env:
          NODE_GYP_FORCE_PYTHON: none

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci --loglevel=error
      - name: Play in Electron, on a virtual display
        if: runner.os == 'Linux'
        # The first line lets Electron have its sandbox, as the deb's AppArmor profile does.
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' npm run test:desktop
      - name: Play in Electron
        if: runner.os != 'Linux'
        run: npm run test:desktop
      - run: npm run package
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - uses: actions/upload-artifact@v4
        with:
          name: cresset-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.dmg
            dist/*.exe
