# The scaled-out installation on one machine. docs/operators/deploying.md explains it.
#   tools/write-env.sh && docker compose up --build --wait
name: chalkpost

x-container: &container
  restart: unless-stopped
  logging:
    driver: local

x-service: &service
  <<: *container
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  # A service takes up to 20 s to finish what it has begun.
  stop_grace_period: 25s
  env_file: .env
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    DATA_DIR: /data
    APP_SECRET: ${APP_SECRET:?run tools/write-env.sh}
    DATABASE_URL: postgres://chalkpost:${POSTGRES_PASSWORD:?run tools/write-env.sh}@postgres:5432/chalkpost
    EVENTSTORE_URL: esdb://eventstore:2113?tls=false
    KAFKA_BROKERS: kafka:9092
    S3_URL: ${S3_URL:-http://chalkpost:${S3_PASSWORD}@files:8333/chalkpost}
    SMTP_URL: ${SMTP_URL:-smtp://mailpit.localhost:1025}
    IMAP_URL: ${IMAP_URL:-}
    REPLY_ADDRESS: ${REPLY_ADDRESS:-}
  depends_on:
    eventstore: { condition: service_healthy }
    kafka: { condition: service_healthy }
    postgres: { condition: service_healthy }
    files: { condition: service_healthy }
    mailpit: { condition: service_healthy }

# The three services take their health check from the Dockerfile.
services:
  command-api:
    <<: *service
    command: [node, dist/command-api/main.js]
    ports:
      # Each copy needs a port of its own: APP_PORTS=127.0.0.1:3000-3001 allows two.
      # Docker's published ports bypass the host's firewall, so name an address whenever you set it.
      - ${APP_PORTS:-127.0.0.1:3000}:3000

  projector:
    <<: *service
    command: [node, dist/projector/main.js]

  notifier:
    <<: *service
    command: [node, dist/notifier/main.js]

  # EventStoreDB, under its new name. It and Kafka ask for no password, so publish neither's port.
  eventstore:
    <<: *container
    image: docker.kurrent.io/kurrent-lts/kurrentdb:26.0.3
    environment:
      KURRENTDB_CLUSTER_SIZE: 1
      KURRENTDB_INSECURE: 'true'
      KURRENTDB_TELEMETRY_OPTOUT: 'true'
    volumes:
      - eventstore:/var/lib/kurrentdb
    stop_grace_period: 30s
    healthcheck:
      test: [CMD, curl, --fail, --silent, 'http://127.0.0.1:2113/health/live']
      interval: 5s
      timeout: 5s
      start_period: 2m

  kafka:
    <<: *container
    image: apache/kafka:4.1.2
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: CLIENT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: CLIENT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: CLIENT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: CLIENT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      # With no replica to recover from, only the disk can keep a message through a power cut.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: 1
    volumes:
      - kafka:/var/lib/kafka/data
    stop_grace_period: 30s
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-broker-api-versions.sh, --bootstrap-server, 'kafka:9092']
      interval: 20s
      timeout: 20s
      start_period: 2m

  postgres:
    <<: *container
    image: postgres:17.11-alpine
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: chalkpost
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run tools/write-env.sh}
    shm_size: 256mb
    volumes:
      - postgres:/var/lib/postgresql/data
    stop_grace_period: 30s
    healthcheck:
      # Over TCP, since the server that runs while the image sets itself up has only a Unix socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, chalkpost]
      interval: 5s
      timeout: 5s
      start_period: 1m

  # SeaweedFS keeps the files for all copies, until S3_URL names another store. It makes the bucket at the first write.
  files:
    <<: *container
    image: chrislusf/seaweedfs:4.18
    command:
      - server
      - -dir=/data
      # Its inner parts ask for no password, so they listen only inside the container.
      - -ip=127.0.0.1
      - -ip.bind=127.0.0.1
      - -master.peers=none
      - -master.electionTimeout=1s
      - -master.telemetry=false
      - -master.volumePreallocate=false
      - -master.volumeSizeLimitMB=1024
      - -volume.max=0
      - -s3
      - -s3.ip.bind=0.0.0.0
      - -s3.port.iceberg=0
    environment:
      AWS_ACCESS_KEY_ID: chalkpost
      AWS_SECRET_ACCESS_KEY: ${S3_PASSWORD:?run tools/write-env.sh}
    volumes:
      - files:/data
    stop_grace_period: 30s
    healthcheck:
      # It syncs files to disk only once it has been told to, and no flag does that.
      test:
        - CMD-SHELL
        - >-
          wget -q -O /dev/null http://127.0.0.1:8333/healthz &&
          { wget -q -O - http://127.0.0.1:8888/etc/seaweedfs/filer.conf | grep -q fsync ||
          echo 'fs.configure -locationPrefix=/buckets/ -fsync -apply' | weed shell -master=127.0.0.1:9333; }
      interval: 5s
      timeout: 20s
      start_period: 1m

  # Catches all mail until SMTP_URL is set. It shows sign-in links to anyone who can reach it.
  mailpit:
    <<: *container
    image: axllent/mailpit:v1.30.5
    environment:
      MP_DATABASE: /data/mailpit.db
      MP_DISABLE_VERSION_CHECK: 'true'
    networks:
      default:
        # The name tells Chalkpost that mail stays on this machine, where links to localhost work.
        aliases: [mailpit.localhost]
    ports:
      - 127.0.0.1:8025:8025
    volumes:
      - mailpit:/data
    healthcheck:
      test: [CMD, /mailpit, readyz]
      interval: 5s
      timeout: 5s
      start_period: 30s

volumes:
  eventstore:
  kafka:
  postgres:
  files:
  mailpit:
