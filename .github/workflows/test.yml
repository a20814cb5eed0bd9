name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  # Each push to main packages only what it has changed, so a later one must not cancel it.
  group: ${{ github.workflow }}-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: true

jobs:
  affected:
    name: What the change affects
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    outputs:
      remotes: ${{ steps.list.outputs.remotes }}
      product: ${{ steps.list.outputs.product }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - run: node tools/set-up.js --no-build
      - id: list
        shell: bash
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        # A first or a forced push has no commit to compare with, so every file counts as changed.
        run: |
          { git diff --name-only --no-renames "$BASE...HEAD" || git ls-files; } | node tools/affected.js >>"$GITHUB_OUTPUT"

  remote:
    name: ${{ matrix.app }}
    needs: affected
    if: needs.affected.outputs.remotes != '[]'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        app: ${{ fromJSON(needs.affected.outputs.remotes) }}
    env:
      APP: ${{ matrix.app }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - run: node tools/set-up.js --no-build
      - run: npx nx test "$APP"
      - run: npx eslint --max-warnings 0 "apps/$APP" && npx prettier --check "apps/$APP"
      # This builds it, and checks its types.
      - run: npx nx package "$APP"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.app }}
          path: dist/packages/*.tgz
          if-no-files-found: error

  # A pull request that changes only remotes skips these two. On main they always run.
  containers:
    name: Tests on containers, Node ${{ matrix.node }}
    needs: affected
    if: needs.affected.outputs.product == 'true' || github.event_name == 'push'
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        # The oldest release that package.json allows, and the long-term ones.
        node: ['20.19', '22', '24']
    env:
      REQUIRE_ALL_PARTS: 1
      REQUIRE_EVENTSTORE: 1
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: node tools/set-up.js --no-build
      - run: npm run lint
      - run: npm run typecheck
      - name: Pull the images, so that no test spends its time on that
        run: |
          tools/write-env.sh
          docker compose pull --quiet eventstore kafka postgres
          rm .env
      - name: Install the servers that the tests do not run in containers
        run: |
          sudo apt-get update -qq
          sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
            dovecot-imapd dovecot-lmtpd pgbouncer postgresql openssl
      - name: Install SeaweedFS, for the tests of S3
        run: |
          "$CONDA/bin/conda" create --quiet --yes --prefix ~/.cache/chalkpost/seaweedfs \
            --override-channels -c conda-forge seaweedfs
      - run: npm test
      - run: npm run test:slow

  compose:
    name: The compose stack
    needs: affected
    if: needs.affected.outputs.product == 'true' || github.event_name == 'push'
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - run: tools/write-env.sh
      - run: docker compose up --build --wait --scale projector=2 --scale notifier=2
      - run: npm run test:smoke
      - run: docker compose exec -T command-api chalkpost doctor
      - run: docker compose exec -T command-api chalkpost rebuild
      - name: Start again on the same volumes
        run: |
          docker compose down
          docker compose up --wait
          npm run test:smoke
      - if: failure()
        run: docker compose logs --tail 200
