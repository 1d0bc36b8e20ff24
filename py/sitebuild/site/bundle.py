"""TypeScript and CSS, through esbuild."""

import json
import re
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from sitebuild.cache import cached
from sitebuild.shell import WEB, node_tool, run
from sitebuild.site.files import File

OPTIONS = ("--bundle", "--minify", "--charset=utf8", "--target=safari16.4,chrome112,firefox121")
ENTRY, FIRST_VIEW = "src/main.tsx", "src/views/play/index.tsx"


@dataclass(frozen=True)
class Bundle:
    """The page's code. What is not in `shell` is loaded on demand."""

    files: list[File]
    script: File
    style: File
    later_style: File
    """The rules of the other views."""
    preloads: list[File]
    """The other modules that the board needs."""
    packages: list[str]
    """The npm packages that the code includes."""

    @property
    def shell(self) -> list[File]:
        return [self.script, self.style, *self.preloads]


def script(entry: str, constants: Mapping[str, object]) -> bytes:
    """One self-contained script, for a worker."""
    return _esbuild(entry, constants).encode()


def page(constants: Mapping[str, object]) -> Bundle:
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "report.json")
        _esbuild(
            ENTRY,
            constants,
            *("--splitting", "--loader:.svg=file", "--entry-names=[name]-[hash]"),
            *(f"--outdir={scratch}", f"--metafile={report}"),
        )
        made = json.loads(report.read_bytes())
        outputs = {_name(path): output for path, output in made["outputs"].items()}
        files = {name: File(f"app/{name}", Path(scratch, name).read_bytes()) for name in outputs}
    starts = {output.get("entryPoint"): name for name, output in outputs.items()}
    main, *rest = _with_imports([starts[ENTRY], starts[FIRST_VIEW]], outputs)
    # esbuild puts every view's rules into the entry's style sheet, so the sheets are made anew.
    sheets = list(outputs[_name(outputs[main]["cssBundle"])]["inputs"])
    at_once = {source for name in (main, *rest) for source in outputs[name]["inputs"]}
    later = [sheet for sheet in sheets if sheet.startswith("src/views/") and sheet not in at_once]
    style = _style("app/board.css", [sheet for sheet in sheets if sheet not in later])
    later_style = _style("app/views.css", later)
    code = [file for file in files.values() if not file.path.endswith(".css")]
    packages = re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)/", " ".join(made["inputs"]))
    return Bundle(
        files=[style, later_style, *code],
        script=files[main],
        style=style,
        later_style=later_style,
        preloads=[files[name] for name in rest],
        packages=sorted(set(packages)),
    )


def _style(path: str, sheets: list[str]) -> File:
    imports = "".join(f'@import "./{sheet}";' for sheet in sheets)
    css = run(node_tool("esbuild"), "--loader=css", *OPTIONS, cwd=WEB, stdin=imports)
    return File.hashed(path, css.encode())


def _esbuild(entry: str, constants: Mapping[str, object], *options: str) -> str:
    """The constants go in a file: cmd.exe would cut them short, and act on their < and &."""
    text = "".join(f"export const {name} = {json.dumps(it)};" for name, it in constants.items())
    folder = cached("constants", [text], lambda to: (to / "constants.js").write_text(text))
    inject = f"--inject:{folder / 'constants.js'}"
    return run(node_tool("esbuild"), entry, "--format=esm", *OPTIONS, inject, *options, cwd=WEB)


def _with_imports(modules: list[str], outputs: Mapping[str, Any]) -> list[str]:
    """Those modules, and all that they import statically."""
    found = list(modules)
    for module in found:
        imports = (i for i in outputs[module]["imports"] if i["kind"] == "import-statement")
        found += [name for i in imports if (name := _name(i["path"])) not in found]
    return found


def _name(path: str) -> str:
    return PurePosixPath(path).name
