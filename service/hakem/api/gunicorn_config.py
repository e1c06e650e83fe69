"""How gunicorn runs Hakem: `gunicorn -c python:hakem.api.gunicorn_config`."""

wsgi_app = "hakem:create_app()"
worker_class = "hakem.api.worker.Worker"
proc_name = "hakem"
# It would be written to the home folder, which may be read-only or shared by several servers.
control_socket_disable = True
