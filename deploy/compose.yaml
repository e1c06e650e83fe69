# From the root of the checkout: docker compose -f deploy/compose.yaml up --build
name: hakem

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-replica: &replica
  <<: *confined
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    HAKEM_WORKERS: "2"
    HAKEM_MAX_LARGE_RECORDS: "1"
    HAKEM_REDIS_URL: redis://redis:6379/0
    HAKEM_API_KEYS: ${HAKEM_API_KEYS:-}
    HAKEM_CORS_ORIGINS: ${HAKEM_CORS_ORIGINS:-}
  tmpfs: ["/tmp:size=64m,mode=1777"]
  mem_limit: 2g
  # Longer than the 60 seconds that requests under way are given.
  stop_grace_period: 70s
  # Only for the order of starting: the answers are the same without Redis.
  depends_on: [redis]

services:
  nginx:
    <<: *confined
    image: nginx:1.28-alpine
    user: "101:101"
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    # Holds uploads. nginx.conf keeps them within this size.
    tmpfs: ["/tmp:size=512m,mode=1777"]
    mem_limit: 768m
    ports: ["${PUBLISH:-127.0.0.1:8000}:8080"]
    stop_grace_period: 70s
    depends_on:
      hakem: {condition: service_healthy}
      hakem-2: {condition: service_healthy}

  # Two services rather than one scaled, so that each can be restarted alone.
  hakem: *replica
  hakem-2: *replica

  redis:
    <<: *confined
    image: redis:7.4-alpine
    user: redis
    # A cache: bounded, and never saved.
    command: [redis-server, --save, "", --maxmemory, 128mb, --maxmemory-policy, allkeys-lfu]
    mem_limit: 192m
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 10s
      timeout: 3s
