# From the root of the checkout: docker build -f deploy/Dockerfile -t hakem .
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY service service
RUN python -m venv /opt/hakem && /opt/hakem/bin/pip install --no-cache-dir .

FROM python:3.11-slim
COPY --from=build /opt/hakem /opt/hakem
ENV PATH=/opt/hakem/bin:$PATH HAKEM_BIND=0.0.0.0:8000
USER 65534:65534
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=3s \
  CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["hakem", "serve"]
