FROM python:3.14-slim
COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir /source \
    && useradd --create-home ginrummy \
    && install -d -o ginrummy /data
USER ginrummy
ENV GINRUMMY_HOST=0.0.0.0 GINRUMMY_PORT=8470 GINRUMMY_DATABASE=/data/games.sqlite3
VOLUME /data
EXPOSE 8470
CMD ["ginrummy", "serve", "--no-browser"]
