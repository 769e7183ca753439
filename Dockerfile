# Miroir's server. compose.yaml puts it behind HTTPS: see docs/hosts/hosting.md.

# Any image with glibc, and Python 3.11 or newer with venv.
ARG BASE=python:3.11-slim

FROM ${BASE} AS build
WORKDIR /source
RUN python3 -m venv /opt/miroir
COPY locks locks
RUN /opt/miroir/bin/pip download --no-cache-dir --require-hashes --only-binary=:all: \
    --requirement locks/play.txt --dest /wheels
COPY . .
# Only from the wheels whose hashes were checked. Node builds the page, and is not kept.
RUN /opt/miroir/bin/pip install --no-cache-dir --no-index --find-links /wheels .

FROM ${BASE}
COPY --from=build /opt/miroir /opt/miroir
# A new volume takes this folder's owner.
RUN install --directory --owner=6476 --group=6476 /data
USER 6476:6476
ENV PATH=/opt/miroir/bin:$PATH MIROIR_DB=/data/miroir.sqlite3
VOLUME /data
EXPOSE 6476
HEALTHCHECK --interval=10s --start-period=1m \
    CMD ["python3", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:6476/healthz')"]
ENTRYPOINT ["miroir", "serve", "--host", "0.0.0.0"]
