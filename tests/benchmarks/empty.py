"""The baseline of the HTTP figures."""

from flask import Flask

app = Flask(__name__)


@app.get("/")
def nothing():
    return ""
