FROM python:3.11-slim-bookworm AS build
# For mirrors of PyPI and of PyTorch's CPU wheels.
ARG PIP_INDEX_URL
ARG PIP_FIND_LINKS
ARG EXTRAS=postgres
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY constraints.txt ./
COPY scripts/install-cpu-torch scripts/
RUN python -m venv /opt/medcite && scripts/install-cpu-torch /opt/medcite
COPY . ./
RUN /opt/medcite/bin/pip install -c constraints.txt ".[$EXTRAS]"

FROM python:3.11-slim-bookworm
# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --uid 10001 --create-home medcite && install -d -o medcite -g medcite -m 700 /data /models
COPY --from=build /opt/medcite /opt/medcite
ENV PATH=/opt/medcite/bin:$PATH MEDCITE_DATA=/data MEDCITE_CACHE=/models/prepared HF_HOME=/models/hub
USER 10001
WORKDIR /home/medcite
VOLUME ["/data", "/models"]
EXPOSE 8000
# The first start downloads and prepares the models.
HEALTHCHECK --interval=15s --timeout=10s --start-period=30m \
    CMD ["python", "-c", "import httpx; httpx.get('http://127.0.0.1:8000/health', trust_env=False).raise_for_status()"]
ENTRYPOINT ["medcite"]
# The server refuses to listen there until it has a key: run `keys add` first.
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
