# Tests, packages, installs and launches the game on each system. A version tag also drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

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
          # In the oldest Ubuntu that Qt allows: the frozen program needs the glibc that it was built with.
          - os: ubuntu-24.04
            image: ubuntu:22.04
          - os: windows-2022
          - os: macos-15
          - os: macos-15-intel
    runs-on: ${{ matrix.os }}
    container:
      image: ${{ matrix.image }} # with none, the job runs on the machine itself
      options: --init --shm-size 1g
    timeout-minutes: 60
    steps:
      - name: Give the container what the checkout and Python need
        if: runner.os == 'Linux'
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
            ca-certificates git libc6-dev libsqlite3-0 lsb-release tzdata
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          # The runner's own cached Python was built for its newer glibc, so look in an empty cache.
          echo AGENT_TOOLSDIRECTORY=/opt/tools >>"$GITHUB_ENV"
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22

      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$(python build/tasks.py run --version | tr -d '\r')" = "fangcun ${GITHUB_REF_NAME#v}"

      - name: Test
        if: runner.os == 'Linux'
        run: python build/tasks.py test
      - name: Test the frozen program
        if: runner.os == 'Linux'
        run: python build/tasks.py verify tests/e2e/shipping
      - name: Test all that needs no X11 desktop
        if: runner.os != 'Linux'
        run: python build/tasks.py test --ignore tests/e2e --numprocesses auto

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Package
        run: python build/tasks.py package

      - name: Install the .deb and launch it
        if: runner.os == 'Linux'
        run: |
          apt-get install --yes ./dist/*.deb
          build/virtual-desktop .venv/bin/python build/shipping/launch_check.py /usr/bin/fangcun
      - name: Run the installer and launch it
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item dist/*-setup.exe).FullName /S
          .venv/Scripts/python build/shipping/launch_check.py "$env:LOCALAPPDATA/Programs/Fangcun/fangcun.exe"
      - name: Mount the .dmg and launch it
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/volume"
          .venv/bin/python build/shipping/launch_check.py "$RUNNER_TEMP/volume/Fangcun.app/Contents/MacOS/fangcun"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          compression-level: 0
          path: |
            dist/*.deb
            dist/*.tar.xz
            dist/*-setup.exe
            dist/*.zip
            dist/*.dmg

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
          path: packages
      - name: Draft the release
        working-directory: packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * >../SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./* ../SHA256SUMS
