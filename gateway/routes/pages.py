"""The widget's script, the console's page and their files."""

from importlib.resources import files

from fastapi import APIRouter, Request, Response
from starlette.staticfiles import StaticFiles

from gateway.web.widget_script import widget_script

router = APIRouter(include_in_schema=False)

_FILES = StaticFiles(directory=str(files("frontend")))
_FRESH = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)


async def serve_file(request: Request, path: str) -> Response:
    response = await _FILES.get_response(path, request.scope)
    response.headers.update(_FRESH | {"Content-Security-Policy": _POLICY, "Referrer-Policy": "no-referrer"})
    return response


@router.get("/console")
async def console(request: Request) -> Response:
    return await serve_file(request, "console/index.html")


@router.get("/assets/{folder}/{path:path}")
async def asset(request: Request, folder: str, path: str) -> Response:
    return await serve_file(request, f"{folder}/{path}")


@router.get("/widget.js")
def widget(request: Request) -> Response:
    script = widget_script()
    headers = _FRESH | {"Cache-Control": "public, max-age=300", "ETag": script.etag, "Vary": "Accept-Encoding"}
    if request.headers.get("if-none-match") == script.etag:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(script.gzipped, media_type="text/javascript", headers=headers | {"Content-Encoding": "gzip"})
    return Response(script.plain, media_type="text/javascript", headers=headers)
