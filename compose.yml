# Two replicas behind a TLS proxy. docs/operations.md says how to start them.
services:
  jawab: &replica
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 45s
    env_file: .env
    environment:
      JAWAB_DATABASE_URL: postgresql://jawab:${POSTGRES_PASSWORD:?set it in .env}@postgres/jawab
      JAWAB_REDIS_URL: redis://redis/0
      JAWAB_PUBLIC_URL: https://${DOMAIN:?set it in .env}
      JAWAB_LOG_FORMAT: json
      JAWAB_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16  # only the proxy can reach a replica
    volumes: [workspace:/workspace, cache:/cache]
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}

  # Each replica has a name of its own, since Caddy does not check the health of upstreams that it finds through DNS.
  jawab-2: *replica

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: jawab
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, jawab]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    configs: [{source: proxy, target: /etc/caddy/Caddyfile}]
    volumes: [certificates:/data]

configs:
  proxy:
    content: |
      ${DOMAIN} {
        reverse_proxy jawab:5005 jawab-2:5005 {
          health_uri /health
          health_interval 1s
          lb_try_duration 10s
        }
      }

volumes:
  workspace:
  cache:
  database:
  certificates:
