"""A FastAPI route that reads nothing and returns a file's bytes, served as wordsdb's routes are.

python empty_route.py BODY ordinary|direct

A direct route skips FastAPI's solving of dependencies, as wordsdb's do.
"""

import socket
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.routing import APIRoute


class DirectRoute(APIRoute):
    def get_route_handler(self) -> Callable[..., Any]:
        return self.endpoint


KINDS = {"ordinary": APIRoute, "direct": DirectRoute}


def create_app(body: bytes, kind: type[APIRoute]) -> FastAPI:
    async def countdown(_: Request) -> Response:
        return Response(body, 200, {"X-Content-Type-Options": "nosniff"}, "application/json")

    app = FastAPI(openapi_url=None)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1"])
    app.router.add_api_route("/api/countdown", countdown, route_class_override=kind)
    return app


def serve(app: FastAPI) -> None:
    settings = uvicorn.Config(app, log_level="warning", access_log=False, proxy_headers=False)
    with socket.create_server(("127.0.0.1", 0), backlog=2048) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        print("Serving http://{}:{}/".format(*listener.getsockname()), flush=True)
        uvicorn.Server(settings).run([listener])


if __name__ == "__main__":
    serve(create_app(Path(sys.argv[1]).read_bytes(), KINDS[sys.argv[2]]))
