# Deploys a tested commit to GitHub Pages with the latest past answers: when the Site workflow
# calls it, and daily. The repository variable SERAI_DAILY_ANSWERS=false turns fetching off.
name: Deploy

on:
  schedule:
    - cron: "17 12 * * *" # A day is over in the last time zone at 12:00 UTC on the next.
  workflow_dispatch:
  workflow_call:
    inputs:
      commit:
        description: What to deploy. By default, the last commit that the Site workflow passed.
        type: string

permissions:
  actions: read
  contents: read
  pages: write
  id-token: write

jobs:
  deploy:
    if: github.event_name != 'schedule' || vars.SERAI_DAILY_ANSWERS != 'false'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployed.outputs.page_url }}
    steps:
      - id: tested
        name: Choose the commit
        env:
          GH_TOKEN: ${{ github.token }}
          COMMIT: ${{ inputs.commit }}
        run: |
          runs="repos/$GITHUB_REPOSITORY/actions/workflows/site.yml/runs?branch=main&status=success"
          latest='[.workflow_runs[] | select(.event != "pull_request")][0].head_sha // empty'
          COMMIT=${COMMIT:-$(gh api "$runs" --jq "$latest")}
          echo "commit=${COMMIT:?No commit has passed the Site workflow yet.}" >> "$GITHUB_OUTPUT"
      - uses: actions/checkout@v7
        with:
          ref: ${{ steps.tested.outputs.commit }}
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build the site. Days that can't be fetched are left out.
        env:
          FETCH: ${{ vars.SERAI_DAILY_ANSWERS != 'false' }}
          LIVE_SITE: ${{ steps.pages.outputs.base_url }}
        run: |
          options=()
          if [ "$FETCH" = true ]; then options+=(--fetch-answers --live-site "$LIVE_SITE"); fi
          if [ -f answers/history.json ]; then options+=(--history answers/history.json); fi
          python build.py site "${options[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployed
        uses: actions/deploy-pages@v5
