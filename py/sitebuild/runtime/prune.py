"""What the site leaves out of the standard library, the libraries and our own wheel.

The package's tests run on the pruned runtime, and fail if the package imports what is left out.
"""

import re

from sitebuild.runtime.archives import Members

UNUSED_STDLIB = r"""
    __hello__ __phello__ _markupbase _py_abc _pydatetime _pyio _pyrepl antigravity argparse
    asyncio/(__main__|proactor_events|tools|windows_\w+) bdb cProfile cmd code compileall
    concurrent/futures/(interpreter|process|thread) concurrent/interpreters configparser
    ctypes/(_aix|macholib|util|wintypes) doctest email/(?!__init__)\w+ filecmp fileinput ftplib
    getopt getpass gettext hmac html/parser http imaplib importlib/simple ipaddress
    json/tool logging/(config|handlers) mailbox mimetypes modulefinder multiprocessing netrc
    nturl2path optparse pdb pickletools plistlib poplib profile pstats pty py_compile pyclbr pydoc
    pyodide/(_nodesock_transport|console|http) queue quopri rlcompleter sched secrets shelve smtplib
    socketserver sqlite3 stringprep symtable tabnanny this timeit tomllib trace tracemalloc tty
    unittest urllib wave webbrowser wsgiref xml xmlrpc zipapp zoneinfo
    difflib fractions gzip pprint ssl statistics
"""
STDLIB_STUBS = {"tarfile.py": b""}
"""Pyodide imports this to load any package, though a wheel has no need of it."""

UNUSED_NUMPY = r"""(?x)
    numpy/(_pyinstaller|conftest|core|ctypeslib|doc|f2py|fft|linalg|ma|matlib|polynomial|random)\b
    | numpy/(_configtool|lib/(recfunctions|_?user_array))
    | .*/(tests|testing|include)/ | numpy/_core/lib/ | numpy/_core/(\w+_tests|_simd)\.
    | numpy/.*\.(pyi|pxd|rst|txt)$
    | numpy-[^/]*/licenses/  # They are on the page of licences.
"""
NUMPY_STUBS = {
    # These two only attach docstrings, which takes time at every start.
    "numpy/_core/_add_newdocs.py": b"",
    "numpy/_core/_add_newdocs_scalars.py": b"",
    # numpy imports these names as it starts, and with them a megabyte of LAPACK.
    "numpy/linalg/__init__.py": b"""
def eigvals(*arguments, **options):
    raise NotImplementedError("numpy.linalg is not shipped with Serai's site.")

inv = lstsq = matrix_power = eigvals
""",
    # np.unique and np.median import all of numpy.ma, only to ask this.
    "numpy/ma/__init__.py": b"is_masked = isMaskedArray = lambda array: False\n",
}
UNUSED_ELSEWHERE = r".*\.(pyi|yaml)$|[^/]*/licenses/"
RULES = repr((UNUSED_STDLIB, STDLIB_STUBS, UNUSED_NUMPY, NUMPY_STUBS, UNUSED_ELSEWHERE))
"""The runtime is made again when this changes."""

NATIVE = (
    *(
        "serai.__main__",
        "serai.cli",
        "serai.nyt.fetch",
        "serai.nyt.store",
        "serai.processes",
        "serai.readers.pictures",
    ),
    *("PIL", "filelock", "platformdirs", "rich", "sitebuild", "typer"),
)
"""Modules that the page has no use for."""
UNUSED_DATA = (
    r"serai/data/(nyt/(features|unwelcome)\.tsv|packs/.*\.tsv|.*/LICENSES|(?!packs/).*README\.md)"
)
"""The site has each pack as a file of its own, and the licences on a page."""


def stdlib(members: Members) -> Members:
    modules = "|".join(UNUSED_STDLIB.split())
    unused = rf"({modules}|tarfile)[./]"
    return _without(members, unused) | STDLIB_STUBS


def library(name: str, members: Members) -> Members:
    if name == "numpy":
        return _without(members, UNUSED_NUMPY) | NUMPY_STUBS
    return _without(members, UNUSED_ELSEWHERE)


def serai(members: Members) -> Members:
    modules = "|".join(NATIVE).replace(".", "/")
    return _without(members, rf"({modules})[./]|{UNUSED_DATA}")


def _without(members: Members, pattern: str) -> Members:
    """The members whose names don't match, with a wheel's RECORD emptied: it would be wrong."""
    return {
        name: b"" if name.endswith(".dist-info/RECORD") else data
        for name, data in members.items()
        if not re.match(pattern, name)
    }
