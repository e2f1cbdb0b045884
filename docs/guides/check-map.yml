# Describes, lints and tests a Warcraft III map in each pull request. Change MAP to yours.
name: Check the map
on: pull_request
permissions:
  contents: read
  pull-requests: write
env:
  MAP: map
  # Without a game, lint would check little and pass. This stands in if lode.toml names none, and is an error.
  LODE_WC3: /name-the-game-in-lode.toml

jobs:
  check:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - name: Install lode
        env:
          LODE_DEB_URL: ${{ vars.LODE_DEB_URL }}
        run: |
          apt-get update
          apt-get install -y ca-certificates curl gh git git-lfs
          curl --fail --location --output /tmp/lode.deb "$LODE_DEB_URL"
          apt-get install -y /tmp/lode.deb
      - uses: actions/checkout@v4
        with:
          lfs: true
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: .base
          lfs: true
      - name: Describe the change
        # The status is 1 where the maps differ. An indented block keeps a map's text from being read as Markdown.
        run: |
          if test -e ".base/$MAP"; then before=".base/$MAP"; else before=stock; fi
          lode wc3 diff "$before" "$MAP" >changes.txt || test $? = 1
          { echo "What this changes in the map:"; echo; sed 's/^/    /' changes.txt | head -c 60000; } >comment.md
      - name: Comment
        # A pull request from a fork may not write comments.
        if: github.event.pull_request.head.repo.full_name == github.repository
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
        run: test ! -s changes.txt || gh pr comment "$NUMBER" --repo "$GITHUB_REPOSITORY" --body-file comment.md
      - name: Lint
        run: lode wc3 lint "$MAP" --baseline known.json
      - name: Test
        run: lode wc3 test "$MAP" tests.j
