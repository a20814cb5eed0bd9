name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  containers:
    name: Tests on containers
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      REQUIRE_ALL_PARTS: 1
      REQUIRE_EVENTSTORE: 1
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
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
