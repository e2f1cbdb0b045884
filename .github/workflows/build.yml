# GitHub has not run this yet. docs/install.md says what has been run, and where.
name: Build
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: scripts/test
      - run: scripts/check-packages
      - uses: actions/upload-artifact@v4
        with:
          name: lode-debian
          path: |
            build/packages/*.deb
            build/packages/*.tar.gz

  # The lode.exe that is released: built with mingw, and tried under Wine.
  mingw:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/release-check windows
      - uses: actions/upload-artifact@v4
        with:
          name: lode-windows
          path: build/mingw/lode/packages/*.zip

  mingw-on-windows:
    needs: mingw
    runs-on: windows-2022
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: lode-windows
      - run: 7z e ./*.zip lode.exe -r
      - name: Edit a map in place, and write each kind of output
        run: |
          ./lode wc3 set demo hpik ugol=1 -o Осада.w3x
          ./lode wc3 set Осада.w3x --game demo hpik ugol=4321 --in-place
          ./lode wc3 query Осада.w3x --game demo "SELECT goldcost FROM unit" | grep 4321
          ./lode wc3 export demo -o книга.xlsx
          ./lode wc3 path demo --from start:0 --to start:1 -o путь.png
          ./lode wc3 site demo -o сайт

  vcpkg:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          path: build/vcpkg
          fetch-depth: 0
      - run: >-
          cmake -S . -B build/native --toolchain "$GITHUB_WORKSPACE/build/vcpkg/scripts/buildsystems/vcpkg.cmake"
          -DCMAKE_BUILD_TYPE=Release -DLODE_BUILD_TESTS=ON -DVCPKG_MANIFEST_FEATURES=tests
      - run: cmake --build build/native --config Release --parallel 3
      - run: ctest --test-dir build/native -C Release --parallel 3 --output-on-failure --timeout 600
      - name: The port builds
        run: build/vcpkg/vcpkg install lode --classic --overlay-ports=ports
