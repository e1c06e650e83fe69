# From the root of the checkout: docker compose -f deploy/compose.yaml up --build
name: hakem

services:
  hakem:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      HAKEM_REDIS_URL: redis://redis:6379/0
    ports:
      - 127.0.0.1:8000:8000
    # Only for the order of starting: the answers are the same without Redis.
    depends_on:
      - redis
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    # A cache: bounded, and never saved.
    command: [redis-server, --save, "", --maxmemory, 128mb, --maxmemory-policy, allkeys-lfu]
    restart: unless-stopped
