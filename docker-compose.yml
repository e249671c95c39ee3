services:
  server:
    build: .
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    environment:
      DESPATCHBOX_DATABASE_URL: postgresql://despatchbox@database/despatchbox
      DESPATCHBOX_PUBLIC_URL: ${DESPATCHBOX_PUBLIC_URL:-http://localhost:8080}
      # A proxy on the host is seen as the network's gateway.
      DESPATCHBOX_TRUSTED_PROXY: ${DESPATCHBOX_TRUSTED_PROXY:-172.30.75.1}
      DESPATCHBOX_KEEP_BACKUPS: ${DESPATCHBOX_KEEP_BACKUPS:-7}
      DESPATCHBOX_SMTP_URL:
      DESPATCHBOX_SMTP_USER:
      DESPATCHBOX_SMTP_PASSWORD:
      DESPATCHBOX_MAIL_FROM:
      DESPATCHBOX_ALLOW_WEBHOOK_HOST:
      # Apart from the URL, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env; see docs/operator/installing.md}
    ports:
      - ${PUBLISH:-127.0.0.1:8080}:8080
    volumes:
      - backups:/backups
    read_only: true
    cap_drop: [ALL]

  database:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: despatchbox
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env; see docs/operator/installing.md}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the temporary server of the first start answers on the Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=despatchbox]
      interval: 5s
      retries: 12

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.75.0/24

volumes:
  backups:
  database:
