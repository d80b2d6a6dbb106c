# Kafka, ClickHouse, the service, one worker for each stage, and Grafana. Only two ports are published, on loopback.
#   DERLEM_PASSWORD=… CLICKHOUSE_PASSWORD=… READER_PASSWORD=… docker compose -f infra/compose.yaml up --build
name: derlem

x-derlem: &derlem
  image: derlem
  build:
    context: ..
    dockerfile: infra/Dockerfile
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on: [kafka, clickhouse]
  environment:
    DERLEM_KAFKA_BROKERS: kafka:9092
    DERLEM_CLICKHOUSE_URL: http://clickhouse:8123
    DERLEM_CLICKHOUSE_USER: derlem
    DERLEM_CLICKHOUSE_PASSWORD: ${CLICKHOUSE_PASSWORD:?choose a password for Derlem's ClickHouse user}
    DERLEM_SERVICE_PASSWORD: ${DERLEM_PASSWORD:?choose a password for the dashboard and Grafana}

services:
  service:
    <<: *derlem
    command: [run, --no-workers]
    ports: ["127.0.0.1:8123:8123"]
    volumes: ["service:/data"]

  normalise:
    <<: *derlem
    command: [worker, normalise, --port, "8123"]

  sentences:
    <<: *derlem
    command: [worker, sentences, --port, "8123"]

  ngrams:
    <<: *derlem
    command: [worker, ngrams, --port, "8123"]

  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      # A single node has no replica to fall back on, so it fsyncs before it acknowledges.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ["kafka:/var/lib/kafka/data"]

  clickhouse:
    image: clickhouse/clickhouse-server:26.7
    restart: unless-stopped
    ulimits:
      nofile: 262144
    environment:
      CLICKHOUSE_USER: derlem
      CLICKHOUSE_PASSWORD: ${CLICKHOUSE_PASSWORD:?choose a password for Derlem's ClickHouse user}
      READER_PASSWORD: ${READER_PASSWORD:?choose a password for Grafana's read-only ClickHouse user}
    volumes:
      - clickhouse:/var/lib/clickhouse
      - ./grafana/clickhouse-reader.xml:/etc/clickhouse-server/users.d/reader.xml:ro

  grafana:
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    depends_on: [clickhouse]
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_PLUGINS_PREINSTALL_SYNC: grafana-clickhouse-datasource
      GF_SECURITY_ADMIN_PASSWORD: ${DERLEM_PASSWORD:?choose a password for the dashboard and Grafana}
      READER_PASSWORD: ${READER_PASSWORD:?choose a password for Grafana's read-only ClickHouse user}
    volumes:
      - grafana:/var/lib/grafana
      - ./grafana/provisioning:/etc/grafana/provisioning:ro
      - ./grafana/dashboards:/etc/grafana/dashboards:ro

volumes:
  service:
  kafka:
  clickhouse:
  grafana:
