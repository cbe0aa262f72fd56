# CI does not build this image. It does run the same install command, and a test keeps them equal.
FROM python:3.11-slim-bookworm

# With FriBiDi, Pillow can draw Arabic, Hebrew, Thai and Devanagari names.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/*

ENV PIP_NO_CACHE_DIR=1
WORKDIR /usr/src/turnpost
COPY . .
RUN python3 -m venv /opt/turnpost
RUN /opt/turnpost/bin/pip install --quiet --disable-pip-version-check --constraint constraints.txt .

RUN useradd --uid 10001 --home-dir /data --no-create-home turnpost \
    && install --directory --owner turnpost --group turnpost --mode 0700 /data
USER turnpost
WORKDIR /data
VOLUME /data
ENV PATH=/opt/turnpost/bin:$PATH TURNPOST_DATABASE=/data/turnpost.db

ENTRYPOINT ["turnpost"]
CMD ["run"]
