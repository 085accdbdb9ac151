"""Building `kernels.wasm` from the kernels. Run: python -m ginrummy.engine.build

Numba turns them into LLVM's code, LLVM compiles that for WebAssembly, and `wasm-ld` links it.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from ginrummy.engine.host import MEMORY_SIZE, MODULE

_PACKAGE = Path(__file__).parents[1]
_SOURCES = (
    *("engine/kernels/*.py", "engine/vector_layer.py", "engine/build.py"),
    *("melds/solver.py", "melds/bits.py", "rules/fast_round.py"),
)
_IMPORTS = re.compile(r"^from (ginrummy\S+) import ([^(\n]+|[^)]+)", re.M)
_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext"
_LINKING = (
    "--no-entry --export=answer --export=__heap_base --strip-all "
    f"--stack-first -z stack-size={1 << 18} "
    f"--initial-memory={MEMORY_SIZE} --max-memory={MEMORY_SIZE}"
)
_ENTRY = """
@scratch = internal global [{scratch} x i8] zeroinitializer, align 64

define void @answer(ptr %call) {{
  %unused = alloca [2 x i64]
  %field = getelementptr i8, ptr %call, i32 {nets}
  %nets = load ptr, ptr %field
  %status = call i32 @{kernel}(ptr %unused, ptr %unused, ptr %call, ptr %nets, ptr @scratch)
  ret void
}}
"""


def fingerprint() -> bytes:
    """A digest of the kernels' text, and of the numbers that they import from elsewhere."""
    digest = hashlib.sha256()
    for pattern in _SOURCES:
        for path in sorted(_PACKAGE.glob(pattern), key=lambda path: path.name):
            text = path.read_text(encoding="utf-8")
            digest.update(text.encode())
            for module, names in _IMPORTS.findall(text):
                for name in re.findall(r"\b[A-Z_]+\b", names):
                    if isinstance(value := getattr(import_module(module), name), int):
                        digest.update(f"{name}={value}".encode())
    return digest.hexdigest().encode()


def stamp() -> bytes:
    """The custom section that ends a module built from today's sources."""
    name, digest = b"sources", fingerprint()
    return bytes([0, 1 + len(name) + len(digest), len(name)]) + name + digest


def _object_code() -> bytes:
    # Numba is asked for unoptimised code for no particular processor, before it is imported.
    os.environ.update(NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="", NUMBA_OPT="0")
    import_module("ginrummy.engine.compiling")
    from ginrummy.engine.kernels import structs, tasks
    from ginrummy.numba_setup import OPTIONS, numba

    llvm = import_module("llvmlite.binding")
    kernel = numba.njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, **OPTIONS)(tasks.answer)
    signature = tuple(map(numba.from_dtype, (structs.CALL, structs.NETS, structs.SCRATCH)))
    kernel.compile(signature)

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        features=_FEATURES, opt=3, reloc="static", codemodel="default"
    )
    code = kernel.inspect_llvm(signature)
    code = re.sub("target datalayout = .*", f'target datalayout = "{machine.target_data}"', code)
    code = re.sub("target triple = .*", f'target triple = "{_TRIPLE}"', code)
    code = code.replace("= common ", "= internal ")
    code += _ENTRY.format(
        scratch=structs.SCRATCH.itemsize,
        nets=structs.FAST_ROUND.itemsize,
        kernel=kernel.overloads[signature].fndesc.mangled_name,
    )
    module = llvm.parse_assembly(code)
    for function in module.functions:
        if not function.is_declaration and function.name != "answer":
            function.linkage = "internal"
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    passes = llvm.create_pass_builder(machine, options)
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def main() -> None:
    linker = shutil.which("wasm-ld-22") or shutil.which("wasm-ld")
    if linker is None:
        sys.exit("Building the engine needs LLVM's wasm-ld. On Debian: apt install lld-22")
    with tempfile.TemporaryDirectory() as folder:
        compiled, linked = Path(folder, "kernels.o"), Path(folder, MODULE.name)
        compiled.write_bytes(_object_code())
        subprocess.run([linker, *_LINKING.split(), compiled, "-o", linked], check=True)
        MODULE.write_bytes(linked.read_bytes() + stamp())
    print(f"Wrote {MODULE} ({MODULE.stat().st_size:,} bytes).")


if __name__ == "__main__":
    main()
