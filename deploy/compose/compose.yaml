# One node, with PostgreSQL and MinIO. In this folder:
#
#     docker compose --profile gvisor up --build        # or docker-dev, for a machine on which gVisor cannot run
#     docker compose exec runner checkpost-runner add-admin NAME
#
# It serves plain HTTP on 127.0.0.1:8420. The first start makes every password and key, and keeps them in volumes.

x-checkpost: &checkpost
  build: {context: ../.., dockerfile: deploy/compose/Containerfile}
  read_only: true
  tmpfs: [/tmp]

x-unprivileged: &unprivileged
  cap_drop: [ALL]
  security_opt: ["no-new-privileges"]

x-runner-settings: &runner-settings
  CHECKPOST_LISTEN: 0.0.0.0:8420
  CHECKPOST_DATABASE_URL_FILE: /secrets/runner/database-url
  CHECKPOST_SIGNING_KEY_FILE: /secrets/runner/signing.pem
  CHECKPOST_WEBHOOK_KEY_FILE: /secrets/runner/webhook.key
  CHECKPOST_STORE: s3
  CHECKPOST_S3_ENDPOINT: http://minio:9000
  CHECKPOST_S3_BUCKET: checkpost
  CHECKPOST_S3_ACCESS_KEY_ID: checkpost
  CHECKPOST_S3_SECRET_ACCESS_KEY_FILE: /secrets/runner/s3-secret

x-runner: &runner
  <<: [*checkpost, *unprivileged]
  command: [checkpost-runner]
  user: checkpost
  restart: unless-stopped
  stop_grace_period: 40s
  ports: ["127.0.0.1:8420:8420"]
  volumes: ["runner-secrets:/secrets/runner:ro", "state:/var/lib/checkpost", "socket:/run/checkpost:ro"]
  depends_on:
    migrate: {condition: service_completed_successfully}

x-launcher: &launcher
  <<: *checkpost
  network_mode: none
  restart: unless-stopped
  stop_grace_period: 60s

services:
  runner:
    <<: *runner
    profiles: [gvisor]
    environment: *runner-settings

  launcher:
    <<: *launcher
    profiles: [gvisor]
    command: [checkpost-launcher]
    privileged: true
    volumes: ["state:/var/lib/checkpost:ro", "images:/var/lib/checkpost-launcher", "socket:/run/checkpost"]

  # With these two a checker shares the host's kernel. Never put them in front of untrusted uploads.
  runner-dev:
    <<: *runner
    profiles: [docker-dev]
    environment:
      <<: *runner-settings
      CHECKPOST_MODE: development
      CHECKPOST_ISOLATION: docker-dev

  launcher-dev:
    <<: *launcher
    profiles: [docker-dev]
    command: [checkpost-launcher-docker]
    volumes:
      - state:/var/lib/checkpost:ro
      - images:/var/lib/checkpost-launcher
      - socket:/run/checkpost
      - ${DOCKER_SOCKET:-/var/run/docker.sock}:/var/run/docker.sock

  secrets:
    <<: *checkpost
    command: [prepare, secrets]
    network_mode: none
    volumes: ["runner-secrets:/secrets/runner", "postgres-secrets:/secrets/postgres", "minio-secrets:/secrets/minio"]

  migrate:
    <<: *checkpost
    command: [prepare, storage]
    volumes: ["runner-secrets:/secrets/runner:ro", "postgres-secrets:/secrets/postgres:ro"]
    depends_on: [postgres, minio]

  postgres:
    image: ${POSTGRES_IMAGE:-postgres:15}
    restart: unless-stopped
    environment: {POSTGRES_PASSWORD_FILE: /secrets/postgres/password, PGDATA: /var/lib/postgresql/data}
    volumes: ["postgres-secrets:/secrets/postgres:ro", "database:/var/lib/postgresql/data"]
    depends_on:
      secrets: {condition: service_completed_successfully}

  minio:
    <<: *unprivileged
    image: ${MINIO_IMAGE:-quay.io/minio/minio:RELEASE.2025-09-07T16-13-09Z}
    command: [server, /data]
    restart: unless-stopped
    environment: {MINIO_ROOT_USER: checkpost, MINIO_ROOT_PASSWORD_FILE: /secrets/minio/password}
    volumes: ["minio-secrets:/secrets/minio:ro", "objects:/data"]
    depends_on:
      secrets: {condition: service_completed_successfully}

volumes:
  database:
  objects:
  state:
  images:
  socket:
  runner-secrets:
  postgres-secrets:
  minio-secrets:
