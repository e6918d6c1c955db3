name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    uses: ./.github/workflows/test.yml

  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # The libraries are compared with those of the last release.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v3
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - run: .ci/release

  build:
    strategy:
      matrix:
        include:
          - os: ubuntu-latest
            target: x86_64-unknown-linux-gnu
            # The newest C library is linked, since that is the one whose source is published.
            packages: libc6-dev
            is-native: true
          - os: ubuntu-latest
            target: aarch64-unknown-linux-gnu
            packages: gcc-aarch64-linux-gnu libc6-dev-arm64-cross
          - os: ubuntu-latest
            target: x86_64-pc-windows-gnu
            packages: gcc-mingw-w64-x86-64
          - os: macos-latest
            target: x86_64-apple-darwin
          - os: macos-latest
            target: aarch64-apple-darwin
            is-native: true
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag names this version
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - if: matrix.packages
        run: sudo apt-get update && sudo apt-get install --yes ${{ matrix.packages }}
      - run: >
          rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
          --target wasm32-unknown-unknown,${{ matrix.target }}
      - run: cargo xtask dist --target ${{ matrix.target }}
      - if: matrix.is-native
        run: cargo xtask verify --programs target/cross/${{ matrix.target }}/dist
      - name: Add the source of the C library that is linked in, as its licence asks
        if: matrix.target == 'x86_64-unknown-linux-gnu'
        run: sudo apt-get update && apt-get download glibc-source
        working-directory: target/dist
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.target }}
          path: target/dist

  publish:
    needs: [test, check, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
          path: downloads
      - name: Take the app out of an archive
        run: unzip downloads/*.zip stumped.html -d downloads
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
      - run: mkdir site && cp downloads/stumped.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  site:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      actions: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
