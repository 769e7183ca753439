# Miroir on the internet, with HTTPS. Point your domain here, open ports 80 and 443, and run:
#   echo MIROIR_DOMAIN=games.example.org > .env
#   docker compose up --detach --build
name: miroir

services:
  miroir:
    build: .
    command:
      - --public-url=https://${MIROIR_DOMAIN:?name your domain, such as games.example.org}
      # Caddy's address is not fixed. Nothing else is on this network, and Caddy replaces any
      # X-Forwarded-For that a visitor sends.
      - --trusted-proxy=0.0.0.0/0
      - --keep-days=90
    networks: [inside]
    volumes: [games:/data]
    restart: unless-stopped
    # Stopping may rebuild the database, to clear erased names.
    stop_grace_period: 1m
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

  caddy:
    image: caddy:2
    user: "6477:6477"
    depends_on:
      miroir:
        condition: service_healthy
    environment:
      MIROIR_DOMAIN: ${MIROIR_DOMAIN}
      MIROIR_HOST: miroir
      # A new volume takes its folder's permissions, and any user may write to this one.
      XDG_CONFIG_HOME: /var/tmp/config
      XDG_DATA_HOME: /var/tmp/data
    ports: ["80:80", "443:443", "443:443/udp"]
    networks: [default, inside]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/var/tmp
    restart: unless-stopped
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]

networks:
  inside:
    internal: true

volumes:
  games:
  certificates:
