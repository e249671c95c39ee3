# Settings go in .env: DOMAIN for HTTPS on the internet, LAN_ADDRESS for a club night, or neither for this machine alone.
# docs/operator/docker.md has the rest.

x-service: &service
  restart: unless-stopped
  # Unlike the default driver, this one discards old logs.
  logging:
    driver: local

services:
  server:
    <<: *service
    build: .
    depends_on:
      database:
        condition: service_healthy
    environment:
      DESPATCHBOX_DATABASE_URL: postgresql://despatchbox@database/despatchbox
      DESPATCHBOX_PUBLIC_URL: ${DESPATCHBOX_PUBLIC_URL:-http${DOMAIN:+s}://${DOMAIN:-${LAN_ADDRESS:-localhost}:8080}}
      # Caddy, and a proxy on the host, which is seen as the network's gateway. At a club night Docker Desktop may show
      # every phone as the gateway, so there it is not believed.
      DESPATCHBOX_TRUSTED_PROXY: 172.30.75.200,${DESPATCHBOX_TRUSTED_PROXY:-${LAN_ADDRESS:-172.30.75.1}}
      DESPATCHBOX_KEEP_BACKUPS: ${DESPATCHBOX_KEEP_BACKUPS:-7}
      DESPATCHBOX_OWNER_PHRASE:
      DESPATCHBOX_SMTP_URL:
      DESPATCHBOX_SMTP_USER:
      DESPATCHBOX_SMTP_PASSWORD:
      DESPATCHBOX_MAIL_FROM:
      DESPATCHBOX_ALLOW_WEBHOOK_HOST:
      # Apart from the URL, so that it needs no escaping. If it is empty, the file is read.
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
      PGPASSFILE: /password/pgpass
    ports:
      - ${PUBLISH:-${LAN_ADDRESS:-127.0.0.1}:8080}:8080
    volumes:
      - backups:/backups
      - password:/password:ro
    read_only: true
    cap_drop: [ALL]

  database:
    <<: *service
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: despatchbox
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    # PostgreSQL adopts a password only when it makes the database. User 900 is the server's.
    entrypoint:
      - bash
      - -euc
      - |
        if [[ -z $$POSTGRES_PASSWORD && ! -s $$PGDATA/PG_VERSION ]]; then
          POSTGRES_PASSWORD=$$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')
          install -m 600 -o 900 /dev/null /password/pgpass
          echo "*:*:*:despatchbox:$$POSTGRES_PASSWORD" >/password/pgpass
          sync /password/pgpass /password
        elif [[ -z $$POSTGRES_PASSWORD && ! -s /password/pgpass ]]; then
          echo "This database has a password already. Put POSTGRES_PASSWORD back in .env, or see docs/operator/docker.md." >&2
          exit 1
        fi
        exec docker-entrypoint.sh postgres
    volumes:
      - database:/var/lib/postgresql/data
      - password:/password
    healthcheck:
      # Over TCP, because the temporary server of the first start answers on the Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=despatchbox]
      interval: 5s
      retries: 12

  caddy:
    <<: *service
    image: caddy:2
    deploy:
      # None without a domain, so that ports 80 and 443 stay free for a proxy of your own.
      replicas: 0${DOMAIN:+1}
    environment:
      DOMAIN: ${DOMAIN:-}
      UPSTREAM: server:8080
    # IPv4 only: Docker would relay IPv6, and all who came by it would seem to have one address.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    networks:
      default:
        ipv4_address: 172.30.75.200
    volumes:
      - ./packaging/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    cap_drop: [ALL]
    # The first reads a Caddyfile that its owner keeps to himself.
    cap_add: [DAC_OVERRIDE, NET_BIND_SERVICE]

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.75.0/24

volumes:
  backups:
  certificates:
  database:
  password:
