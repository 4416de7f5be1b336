# Publishes Rukh on GitHub Pages. Copy it to .github/workflows/pages.yml in your fork, and under
# Settings > Pages choose "GitHub Actions" as the source.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: .tools
          key: tools-${{ hashFiles('Cargo.lock', 'xtask/src/tools/**') }}
      - run: rustup update stable && rustup default stable
      - run: cargo xtask package
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/package/rukh
      - id: deploy
        uses: actions/deploy-pages@v4
