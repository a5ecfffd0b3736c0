# Publishes the app on GitHub Pages, with the files of any `club` folder in it.
# In the repository's settings, set the source of Pages to "GitHub Actions". Then run this.
name: Publish the app

on:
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
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: make site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: output/site
      - id: deployment
        uses: actions/deploy-pages@v5
