# Two replicas of medcite, with PostgreSQL and Chroma. Put an HTTPS proxy in front of ports 8000 and 8001.
#
#   (umask 077; set -C; for name in POSTGRES_PASSWORD MEDCITE_SECRET_KEY; do echo "$name=$(openssl rand -hex 32)"; done >.env)
#   docker compose build
#   docker compose run --rm medcite-1 keys add admin --role admin
#   docker compose up --detach
#
# Keep a copy of .env: stored conversations can't be read without its secret key. Other settings, such as
# MEDCITE_REGION or HF_ENDPOINT, go there too.
name: medcite

x-medcite: &medcite
  build:
    context: .
    args: [PIP_INDEX_URL, PIP_FIND_LINKS]
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-replica: &replica
  <<: *medcite
  env_file:
    - {path: .env, required: false}
  environment:
    MEDCITE_DATABASE_URL: postgresql://medcite@postgres:5432/medcite
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env} # outside the URL, where it would need escaping
    MEDCITE_CHROMA_URL: http://chroma:8000
    MEDCITE_SECRET_KEY: ${MEDCITE_SECRET_KEY:?set it in .env}
  networks: [default, storage]
  depends_on:
    postgres: {condition: service_healthy}
    chroma: {condition: service_healthy}
  stop_grace_period: 1m # for replies in progress, and writes that wait for the database

services:
  # Each replica has a data folder of its own, for its keyword index and for emergencies not yet stored.
  medcite-1:
    <<: *replica
    ports: ["${LISTEN_ADDRESS:-127.0.0.1}:8000:8000"]
    volumes: ["data-1:/data", "models:/models"]

  medcite-2:
    <<: *replica
    ports: ["${LISTEN_ADDRESS:-127.0.0.1}:8001:8000"]
    volumes: ["data-2:/data", "models:/models"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: medcite
      POSTGRES_DB: medcite
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    networks: [storage]
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the server that sets up a new database already answers on the socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, medcite]
      interval: 5s
      start_period: 1m

  # From medcite's own image, so that the server has the version of its client. It has no authentication.
  chroma:
    <<: *medcite
    entrypoint: [chroma]
    command: [run, --path, /data, --host, 0.0.0.0, --port, "8000"]
    networks: [storage]
    volumes: ["chroma:/data"]
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import httpx; httpx.get('http://127.0.0.1:8000/api/v2/heartbeat', trust_env=False).raise_for_status()
      interval: 15s
      timeout: 10s
      start_period: 1m

networks:
  storage:
    internal: true

volumes:
  data-1:
  data-2:
  models:
  postgres:
  chroma:
