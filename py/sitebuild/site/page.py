"""index.html, and the manifest that makes it installable."""

import json

from sitebuild.shell import WEB
from sitebuild.site.bundle import Bundle
from sitebuild.site.files import File

POLICY = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": "'self'",
    "img-src": "'self' blob:",
    "connect-src": "'self'",
    "worker-src": "'self'",
    "manifest-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
}
"""The Content-Security-Policy. It stands in the page, because GitHub Pages sends no headers."""


def icons() -> dict[str, File]:
    """Each icon, by the path that web/manifest.json knows it by."""
    paths = [WEB / "icon.svg", *sorted((WEB / "icons").glob("*.png"))]
    return {
        path.relative_to(WEB).as_posix(): File.hashed(f"app/{path.name}", path.read_bytes())
        for path in paths
    }


def manifest(images: dict[str, File]) -> File:
    """Browsers know an installed app by its manifest's address, so this name has no hash."""
    fields = json.loads((WEB / "manifest.json").read_bytes())
    fields["icons"] = [icon | {"src": images[icon["src"]].path} for icon in fields["icons"]]
    return File("manifest.webmanifest", json.dumps(fields).encode())


def index(code: Bundle, images: dict[str, File]) -> File:
    policy = "; ".join(f"{name} {sources}" for name, sources in POLICY.items())
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}" />',
        f'<link rel="stylesheet" href="{code.style.path}" />',
        # The board does not wait for this sheet: main.tsx switches it on.
        f'<link rel="stylesheet" href="{code.later_style.path}" id="other-views" media="print" />',
        f'<script type="module" src="{code.script.path}"></script>',
        *(f'<link rel="modulepreload" href="{file.path}" />' for file in code.preloads),
        '<link rel="manifest" href="manifest.webmanifest" />',
        f'<link rel="icon" type="image/svg+xml" href="{images["icon.svg"].path}" />',
        f'<link rel="apple-touch-icon" href="{images["icons/icon-180.png"].path}" />',
    ]
    template = (WEB / "index.html").read_text(encoding="utf-8")
    return File("index.html", template.replace("<!--head-->", "\n    ".join(head)).encode())
