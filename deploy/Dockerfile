# This file has not been built or tested.
#
#   docker build --file deploy/Dockerfile --tag tattlewick .
#   docker run --detach --restart on-failure:10 --env-file .env --volume tattlewick:/data tattlewick

FROM python:3.11-slim

# For names in other scripts on the map.
RUN apt-get update && apt-get install --yes --no-install-recommends fonts-wqy-microhei fonts-noto-core libfribidi0 \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /src
COPY constraints.txt ./
RUN pip install --no-cache-dir --no-deps --constraint constraints.txt \
    --index-url https://download.pytorch.org/whl/cpu torch

# Named one by one, so that .env never enters the image.
COPY pyproject.toml README.md LICENSE ./
COPY bot bot
COPY town town
COPY data data
RUN pip install --no-cache-dir --constraint constraints.txt . \
    && useradd --create-home --home-dir /data town

USER town
WORKDIR /data
ENV TOWN_HOME=/data HF_HOME=/data/models
VOLUME /data
ENTRYPOINT ["town"]
CMD ["run"]
