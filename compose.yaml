# Untried: never run by a Docker engine. See docs/hosting.md.
services:
  take-ten:
    build: .
    restart: unless-stopped
    ports:
      - '3000:3000'
    environment:
      # A container cannot see the address of the machine that it is on.
      PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL to the address that phones will open}
      DATABASE_URL: ${DATABASE_URL:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
    volumes:
      - data:/data

volumes:
  data:
