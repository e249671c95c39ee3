#cloud-config
# Sets up Despatch Box on a new Ubuntu 24.04 machine. Change the three lines marked CHANGE, and paste the whole file into
# the host's form. docs/operator/renting.md has the steps.

package_update: true
packages: [docker.io, docker-buildx, docker-compose-v2, git, unattended-upgrades]

runcmd:
  - |
    set -eu
    domain='club.example.org'                       # CHANGE to your own name, without https://
    source='https://example.org/despatchbox.git'    # CHANGE to the address from which you got Despatch Box
    phrase=""                                       # CHANGE to five words of your own, 20 letters or more in all
    git clone "$source" /opt/despatchbox
    cd /opt/despatchbox
    install -m 600 /dev/null .env
    printf 'DOMAIN=%s\nDESPATCHBOX_OWNER_PHRASE="%s"\n' "$domain" "$phrase" >.env
    docker compose up --build --detach
