FROM python:3.14-slim-bookworm

WORKDIR /source
COPY . .
ENV JAWAB_CACHE=/cache HF_HOME=/cache/hub
RUN pip install --no-cache-dir uv \
    && uv pip install --system --no-cache --compile-bytecode --torch-backend cpu -c constraints.txt . \
    && useradd --create-home --uid 1000 jawab \
    && install -d -o jawab /workspace /cache

USER jawab
WORKDIR /workspace
# Python 3.10 and Rasa go into /cache, from which Docker initializes the volume.
RUN UV_NO_CACHE=1 jawab install-runtime
VOLUME /workspace /cache
EXPOSE 5005
HEALTHCHECK --start-period=15m \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:5005/health')"]
ENTRYPOINT ["jawab"]
CMD ["serve", "--host", "0.0.0.0"]
