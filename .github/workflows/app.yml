name: Build the app

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install uv
      - run: uv run pytest
      - run: uv run --group bundle pyinstaller --noconfirm packaging/learnerapp.spec
      - name: Try the app
        run: |
          dist/learnerapp/learnerapp label resources/samples/pairs.txt -o tried.csv
          grep spoken tried.csv
      # An artifact would lose the links and permissions that a macOS app needs.
      - if: runner.os == 'macOS'
        run: ditto -c -k --keepParent dist/learnerapp.app learnerapp-macos.zip
      - uses: actions/upload-artifact@v4
        with:
          name: learnerapp-${{ runner.os }}
          path: ${{ runner.os == 'macOS' && 'learnerapp-macos.zip' || 'dist/learnerapp' }}
