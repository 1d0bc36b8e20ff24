// Runs one Python script inside Pyodide. node.py writes the job.
function fail(error) {
  console.error(error.message ?? error); // Node's own report would quote a megabyte of Pyodide.
  process.exit(1);
}
process.on("uncaughtException", fail);

const job = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(job.pyodide);
const pyodide = await loadPyodide({ stdLibURL: job.stdlib ?? undefined, env: job.env });
for (const [inside, outside] of Object.entries(job.mounts)) pyodide.mountNodeFS(inside, outside);
const errors = [];
const callbacks = { messageCallback: () => {}, errorCallback: (text) => errors.push(text) };
await pyodide.loadPackage(job.packages, callbacks);
if (errors.length) fail(errors.join("\n"));
pyodide.setStdout({ write: (bytes) => (process.stdout.write(bytes.slice()), bytes.length) });
pyodide.globals.set("argv", pyodide.toPy(job.argv));
process.exitCode = pyodide.runPython(`
import runpy, sys
sys.argv = argv
status = runpy.run_path(argv[0])["main"](*argv[1:]) or 0
sys.stdout.flush()
min(int(status), 100)
`);
