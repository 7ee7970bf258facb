// Compiles Python with Pyodide itself, since bytecode belongs to one version of Python.
// Reads [path, source, optimisation level, file to write] rows as JSON, and prints what is wrong.
import { writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const rows = JSON.parse(await text(process.stdin));
// Tracebacks keep their lines. Columns would be a quarter of the size, with no source to point at.
const env = { PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL: process.argv[2], env });
const compile = pyodide.runPython(`
import ast
import marshal
from importlib.util import MAGIC_NUMBER, source_hash
from pyodide.ffi import to_js

UNCHECKED_HASH = (1).to_bytes(4, "little")

def without_types(tree):
    """Each annotation is code to download and load. Fields need theirs only to be fields."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign) and not is_marker(node.annotation):
            node.annotation = ast.copy_location(ast.Name("object"), node.annotation)
    return tree

def is_marker(annotation):
    return any(name in ast.unparse(annotation) for name in ("ClassVar", "InitVar", "KW_ONLY"))

def to_pyc(path, source, level):
    try:
        tree = without_types(ast.parse(source, path)) if path.startswith("game/") else source
        code = compile(tree, path, "exec", dont_inherit=True, optimize=level)
    except SyntaxError as error:
        return f"{path}, line {error.lineno}: {error.msg}"
    return to_js(MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source.encode()) + marshal.dumps(code))

to_pyc
`);

for (const [path, source, level, target] of rows) {
  const result = compile(path, source, level);
  if (typeof result === "string") console.log(result);
  else writeFileSync(target, result);
}
