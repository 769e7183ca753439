# Publishes every way to get Miroir: the site on GitHub Pages, the single file and the three
# programs on the release, and the image. README.md says how to set the repository up.
name: Publish

on:
  release:
    types: [released]
  # By hand, it publishes only the site.
  workflow_dispatch:

permissions: {}

concurrency:
  group: publish

jobs:
  # The three jobs that build run other people's packages, so they can write nothing.
  build-editions:
    needs: build-program
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      # The editions name one release, since "latest" has no files while its programs are built.
      - name: Offer this release's programs, if all were built
        if: needs.build-program.result == 'success'
        env:
          URL: ${{ github.event.release.html_url }}
        run: echo "RELEASE_URL=$URL" >> "$GITHUB_ENV"
      - name: Offer the programs of the newest release that has all three
        if: needs.build-program.result != 'success'
        env:
          GH_TOKEN: ${{ github.token }}
          WHOLE: >-
            map(select((.draft or .prerelease | not) and
            ["Miroir-windows.zip", "Miroir-macos.zip", "Miroir-linux.tar.gz"] - [.assets[].name] == []))
            | .[0].html_url // ""
        run: |
          url=$(gh api "repos/$GITHUB_REPOSITORY/releases" --jq "$WHOLE")
          echo "RELEASE_URL=$url" >> "$GITHUB_ENV"
      - name: Write the site and the single file
        env:
          PAGES_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          offer=(${RELEASE_URL:+--release-url "$RELEASE_URL"})
          python play.py site -o dist/site "${offer[@]}"
          python play.py site --single -o dist/miroir.html --public-url "$PAGES_URL" "${offer[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - uses: actions/upload-artifact@v7
        with:
          name: release-file
          path: dist/miroir.html
          if-no-files-found: error

  build-program:
    if: github.event_name == 'release'
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
          # A program needs a glibc as new as its builder's, and Debian 12's is older than Ubuntu's.
          - { system: linux, runner: ubuntu-latest, container: "python:3.11-bookworm" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    permissions:
      contents: read
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Build the program
        run: python tools/app.py -o dist
      - name: Play a game on it
        run: python -m tests.program dist
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.system }}
          path: dist/Miroir-${{ matrix.system }}.*
          if-no-files-found: error

  build-image:
    if: github.event_name == 'release'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Build the image, and wait until it is healthy
        env:
          MIROIR_DOMAIN: games.example.org
        run: |
          docker compose up --build --wait miroir
          # Compose names an image after its project and its service.
          docker tag miroir-miroir miroir
          docker save --output image.tar miroir
      - uses: actions/upload-artifact@v7
        with:
          name: image
          path: image.tar
          if-no-files-found: error

  site:
    # The site links to the release's files, so it waits for them. A manual run uploads none.
    needs: [build-editions, release]
    if: >-
      !cancelled() && needs.build-editions.result == 'success' &&
      (needs.release.result == 'success' || github.event_name != 'release')
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    # One system's failure does not hold back the other files.
    if: ${{ github.event_name == 'release' && !cancelled() }}
    needs: [build-editions, build-program]
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - name: Attach the file and the programs to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload "$TAG" files/* --clobber

  image:
    needs: build-image
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      packages: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: image
      - name: Push the image
        env:
          TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
        run: |
          docker load --input image.tar
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$TOKEN"
          # An image's name is in lower case, and its tag has fewer characters than Git's.
          name="ghcr.io/${GITHUB_REPOSITORY,,}"
          for tag in "${TAG//[^A-Za-z0-9_.-]/-}" latest; do
            docker tag miroir "$name:$tag"
            docker push "$name:$tag"
          done
