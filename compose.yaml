# Flotilla behind Caddy, which gets and renews the certificate. docs/internet.md has the steps.
services:
  flotilla:
    build: .
    command: ["--public-url", "https://${FLOTILLA_DOMAIN:?Set FLOTILLA_DOMAIN to the name of this server}/"]
    volumes: ["flotilla:/data"]
    ulimits:
      nofile: 16384
    restart: unless-stopped

  caddy:
    image: caddy:2
    command: ["caddy", "reverse-proxy", "--from", "${FLOTILLA_DOMAIN}", "--to", "flotilla:4747"]
    ports: ["80:80", "443:443"]
    volumes: ["caddy:/data"]
    depends_on: [flotilla]
    ulimits:
      nofile: 32768
    restart: unless-stopped

volumes:
  flotilla:
  caddy:
