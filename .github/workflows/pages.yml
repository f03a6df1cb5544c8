# Tests the site and publishes it. In the repository's settings, set Pages' source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One deployment at a time, and never half of one.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - run: npm test
      - run: npm run build
        env:
          # Optional: a repository variable that names a folder of corpora to offer on the Data page.
          ATTENTION_LAB_CORPORA: ${{ vars.ATTENTION_LAB_CORPORA }}
          # Optional: the same for your own models, systems, aligners and lectures.
          ATTENTION_LAB_MODELS: ${{ vars.ATTENTION_LAB_MODELS }}
          ATTENTION_LAB_LECTURES: ${{ vars.ATTENTION_LAB_LECTURES }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
          # For .nojekyll
          include-hidden-files: true

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
