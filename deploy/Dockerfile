# From the root of the checkout: docker build -f deploy/Dockerfile -t hakem .

# The full image has the C compiler that the fast path needs.
FROM python:3.11-bookworm AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY deploy/build-requirements.txt deploy/requirements.txt ./
RUN python -m venv /opt/build \
 && /opt/build/bin/pip install --require-hashes -r build-requirements.txt \
 && python -m venv /opt/hakem \
 && /opt/hakem/bin/pip install --require-hashes -r requirements.txt
COPY pyproject.toml setup.py README.md LICENSE ./
COPY service service
# An install goes on without the fast path, but an image should not.
RUN /opt/build/bin/pip wheel --no-deps --no-build-isolation --wheel-dir wheels . \
 && /opt/hakem/bin/pip install --no-deps --no-index wheels/hakem-*.whl \
 && /opt/hakem/bin/pip check \
 && /opt/hakem/bin/python -c "from hakem.fast.path import IS_BUILT; assert IS_BUILT"

FROM python:3.11-slim-bookworm
COPY --from=build /opt/hakem /opt/hakem
ENV PATH=/opt/hakem/bin:$PATH HAKEM_BIND=0.0.0.0:8000
USER 65534:65534
EXPOSE 8000
# With no proxy, as urllib would send it through http_proxy.
HEALTHCHECK --interval=10s --timeout=3s --start-period=10s \
  CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
CMD ["hakem", "serve"]
