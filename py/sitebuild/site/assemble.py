"""Puts the site together. Each part is made after those whose hashed names it holds."""

from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from serai.nyt import PastAnswer
from sitebuild.cache import digest
from sitebuild.shell import install_node_modules
from sitebuild.site import answers, bundle, licences, page
from sitebuild.site.files import File
from sitebuild.site.folder import write_site
from sitebuild.site.generated import generate
from sitebuild.site.sizes import Sizes
from sitebuild.site.solver import solver


def build(folder: Path, past: Iterable[PastAnswer] = ()) -> Sizes:
    """Write the site to `folder`, with these past answers beside the shipped ones."""
    install_node_modules()
    python = solver()
    generate()
    worker = File.hashed(
        "app/worker.js", bundle.script("src/engine/worker/main.ts", {"RUNTIME": python.settings})
    )
    code = bundle.page({"WORKER_FILE": PurePosixPath(worker.path).name})
    icons = page.icons()
    index, manifest = page.index(code, icons), page.manifest(icons)
    saved = [*code.files, manifest, *icons.values(), worker, *python.files, *python.later]
    saved += licences.files(code.packages)
    files = [index, *saved, _service_worker(index, saved, python.packs), File(".nojekyll", b"")]
    write_site(folder, [*files, *python.packs, answers.file(past)])
    shell = [index, *code.shell]
    parts = {"shell": shell, "table": [python.table], "solver": [*shell, worker, *python.files]}
    return Sizes({name: sum(file.transfer for file in part) for name, part in parts.items()})


def _service_worker(index: File, files: list[File], packs: list[File]) -> File:
    app = [file for file in files if not file.path.startswith("runtime/")]
    runtime = [file for file in files if file.path.startswith("runtime/")]
    parts = {"app": _part(app, index), "runtime": _part(runtime), "packs": _part(packs)}
    site = {"page": index.data.decode(), **parts}
    return File("sw.js", bundle.script("src/offline/worker/main.ts", {"SITE": site}))


def _part(files: list[File], *also_versioned: File) -> dict[str, object]:
    return {
        "version": digest(file.path + file.integrity for file in [*files, *also_versioned]),
        "files": {file.path: file.integrity for file in files},
    }
