# See docs/containers.md. Secrets come from `.env`, and none has a default.
name: lastro

x-lastro: &lastro
  image: lastro
  build:
    context: .
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 20s
  env_file:
    - path: lastro.env # any other LASTRO_* settings
      required: false

x-service: &service
  <<: *lastro
  depends_on:
    nats: { condition: service_healthy }
    postgres: { condition: service_healthy }
  healthcheck:
    test: [CMD-SHELL, 'find "$$LASTRO_HEARTBEAT_FILE" -newermt "-10 seconds" | grep -q .']
    interval: 5s
    start_period: 60s

x-bus: &bus
  LASTRO_CHANNELS: ${LASTRO_SLACK_BOT_TOKEN:+slack},${LASTRO_WHATSAPP_TOKEN:+whatsapp}
  LASTRO_NATS_URL: nats://lastro:${NATS_PASSWORD:?set it in .env}@nats:4222

x-servers: &servers
  <<: *bus
  LASTRO_DATABASE_URL: postgresql://lastro:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/lastro
  LASTRO_HEARTBEAT_FILE: /tmp/heartbeat

x-claude: &claude
  ANTHROPIC_API_KEY: ${ANTHROPIC_API_KEY:-}

services:
  nats:
    image: nats:2.15-alpine # NATS fixes only its latest two series
    command: [nats-server, --config, /etc/nats/lastro.conf]
    restart: unless-stopped
    environment:
      # NATS parses the value as configuration, so the inner quotes keep it a string.
      NATS_PASSWORD: '"${NATS_PASSWORD:?set it in .env}"'
    volumes:
      - ./deploy/nats.conf:/etc/nats/lastro.conf:ro
      - nats:/data
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8222/healthz"]
      interval: 5s

  postgres:
    image: postgres:17
    # Statements and the details of errors would put people's messages in the log.
    command: [postgres, -c, max_connections=200, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: lastro
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=lastro]
      interval: 5s

  gateway:
    <<: *lastro
    command: [serve, gateway]
    depends_on:
      nats: { condition: service_healthy }
    environment:
      <<: *bus
      LASTRO_HOST: 0.0.0.0
      LASTRO_PORT: 8000
      LASTRO_KEYS_FILE: /var/lib/lastro/keys.json
      LASTRO_SLACK_SIGNING_SECRET: ${LASTRO_SLACK_SIGNING_SECRET:-}
      LASTRO_WHATSAPP_APP_SECRET: ${LASTRO_WHATSAPP_APP_SECRET:-}
      LASTRO_WHATSAPP_VERIFY_TOKEN: ${LASTRO_WHATSAPP_VERIFY_TOKEN:-}
    ports:
      - ${LASTRO_PUBLISH:-127.0.0.1:8000}:8000
    volumes:
      - keys:/var/lib/lastro
    healthcheck:
      test: [CMD, python, -c, "import os, urllib.request as u; u.urlopen('http://127.0.0.1:%s/health/live' % os.environ['LASTRO_PORT'], timeout=3)"]
      interval: 10s
      start_period: 60s

  dialogue-engine:
    <<: *service
    command: [serve, dialogue-engine]
    environment:
      <<: [*servers, *claude]

  extractor:
    <<: *service
    command: [serve, extractor]
    environment:
      <<: [*servers, *claude]

  knowledge-store:
    <<: *service
    command: [serve, knowledge-store]
    environment: *servers

  query-interpreter:
    <<: *service
    command: [serve, query-interpreter]
    environment:
      <<: [*servers, *claude]
      LASTRO_CATALOG: ${LASTRO_CATALOG:-}
      LASTRO_QUERY_DATABASE_URL: ${LASTRO_QUERY_DATABASE_URL:-}
    volumes:
      - ./catalogs:/catalogs:ro

  slack-bridge:
    <<: *service
    command: [serve, slack-bridge]
    deploy:
      replicas: 0${LASTRO_SLACK_BOT_TOKEN:+1} # one with a token, and none without
    environment:
      <<: *servers
      LASTRO_SLACK_BOT_TOKEN: ${LASTRO_SLACK_BOT_TOKEN:-}
      LASTRO_SLACK_APP_TOKEN: ${LASTRO_SLACK_APP_TOKEN:-}
      LASTRO_SLACK_SIGNING_SECRET: ${LASTRO_SLACK_SIGNING_SECRET:-}
      LASTRO_SLACK_CHANNEL: ${LASTRO_SLACK_CHANNEL:-}

  whatsapp-bridge:
    <<: *service
    command: [serve, whatsapp-bridge]
    deploy:
      replicas: 0${LASTRO_WHATSAPP_TOKEN:+1}
    environment:
      <<: *servers
      LASTRO_WHATSAPP_TOKEN: ${LASTRO_WHATSAPP_TOKEN:-}
      LASTRO_WHATSAPP_PHONE_ID: ${LASTRO_WHATSAPP_PHONE_ID:-}
      LASTRO_WHATSAPP_APP_SECRET: ${LASTRO_WHATSAPP_APP_SECRET:-}
      LASTRO_WHATSAPP_VERIFY_TOKEN: ${LASTRO_WHATSAPP_VERIFY_TOKEN:-}
      LASTRO_WHATSAPP_TEMPLATE: ${LASTRO_WHATSAPP_TEMPLATE:-}

volumes:
  keys:
  nats:
  postgres:
