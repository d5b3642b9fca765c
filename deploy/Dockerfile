# One image for every service. Build it from the repository's root.
FROM python:3.12-slim-trixie AS build
RUN pip install --no-cache-dir uv
WORKDIR /src
ENV UV_PROJECT_ENVIRONMENT=/opt/lastro UV_PYTHON_DOWNLOADS=never
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --extra otel --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --extra otel --no-editable

FROM python:3.12-slim-trixie
# The client programs are for `lastro db shell`, `backup` and `restore`.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home --home-dir /var/lib/lastro lastro
COPY --from=build /opt/lastro /opt/lastro
ENV PATH=/opt/lastro/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
ENTRYPOINT ["lastro"]
