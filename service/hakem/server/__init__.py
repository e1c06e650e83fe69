"""The server process: the gunicorn worker, pacing, logs, metrics, keys and CORS."""
