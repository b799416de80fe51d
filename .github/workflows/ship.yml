# Tests every push, and attaches the three zips to the run. Pushing a tag such as v1.0 also puts
# them in a release.
name: Ship
on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  ship:
    runs-on: ubuntu-latest
    container: debian:12 # Its old glibc lets the Linux build run on more machines.
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/havefun
          key: ship-${{ hashFiles('cmake/pins.cmake', 'ship/sdl/CMakeLists.txt') }}
      - run: ./jam test
      - run: ./jam ship linux
      - run: ./jam ship windows
      - run: ./jam ship web
      - uses: actions/upload-artifact@v4
        with:
          name: zips
          path: dist/*.zip
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: ship
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: zips
      - run: gh release create "$GITHUB_REF_NAME" ./*.zip --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
