# A tag such as v1.0.0 makes a draft release, with the programs for each system and the page.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  programs:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      PROGRAMS: launcher hangman letter-guess number-guess level-guess
      # Then Windows needs no Visual C++ runtime, and Linux no particular glibc and less time to start.
      CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUSTFLAGS: -C target-feature=+crt-static
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup update stable --no-self-update && rustup target add "$TARGET"
      - name: Build and pack
        run: |
          folder=guesswork-$GITHUB_REF_NAME-$TARGET
          suffix=$([ "$RUNNER_OS" != Windows ] || echo .exe)
          mkdir "$folder" dist
          for program in $PROGRAMS; do
            cargo build --locked --release --target "$TARGET" --package "$program"
            cp "target/$TARGET/release/$program$suffix" "$folder"
          done
          cp -r LICENSE README.md docs "$folder"
          cp assets/dictionary/NOTICE "$folder"
          if [ "$RUNNER_OS" = Linux ]; then
            cp /usr/share/doc/libc6/copyright "$folder/NOTICE-glibc"
            cp /usr/share/common-licenses/LGPL-2.1 "$folder"
          fi
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$folder.zip" "$folder"
          else
            tar -czf "dist/$folder.tar.gz" "$folder"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: cargo xtask web && cp target/web/index.html guesswork.html
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: guesswork.html

  release:
    needs: [test, programs, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum guesswork* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes guesswork* SHA256SUMS
