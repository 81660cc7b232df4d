"""Runs a judge solution once, as `python main.py < input` would, and then undoes what it changed."""

import atexit
import io
import json
import linecache
import os
import sys
import threading
import traceback
import types

NAME = "main.py"


def redirect(descriptor, path, flags):
    """Real descriptors, so that open(0), os.read and os.write work too."""
    opened = os.open(path, flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def stream(descriptor, mode):
    return io.open(descriptor, mode, encoding="utf-8", closefd=False)


def leave(status=0):
    raise SystemExit(status)


def execute(code):
    """The error output if the program failed, or else None."""
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = NAME
    linecache.cache[NAME] = (len(code), None, code.splitlines(True), NAME)
    try:
        exec(compile(code, NAME, "exec"), main.__dict__)
    except SystemExit as stop:
        return None if stop.code in (None, 0) else f"SystemExit: {stop.code}"
    except BaseException as error:
        return "".join(traceback.format_exception(type(error), error, error.__traceback__.tb_next))
    finally:
        atexit._run_exitfuncs()
        atexit._clear()


def run(code, text, most_output):
    with io.open("/tmp/input", "w") as file:
        file.write(text)
    redirect(0, "/tmp/input", os.O_RDONLY)
    redirect(1, "/tmp/output", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    redirect(2, "/dev/null", os.O_WRONLY)

    modules = dict(sys.modules)
    contents = [(vars(module), dict(vars(module))) for module in modules.values() if isinstance(module, types.ModuleType)]
    depth = sys.getrecursionlimit()
    streams = stream(0, "r"), stream(1, "w"), stream(2, "w")
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams
    os._exit = leave
    # A browser's Python has no threads. Solutions start one only for a deeper stack.
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = threading.stack_size = lambda *_: None

    errors = execute(code)

    for output in (sys.stdout, streams[1]):
        try:
            output.flush()
        except (AttributeError, OSError, ValueError):
            pass
    for names, before in contents:
        for name in names.keys() - before.keys():
            del names[name]
        names.update(before)
    for name in sys.modules.keys() - modules.keys():
        del sys.modules[name]
    sys.modules.update(modules)
    sys.setrecursionlimit(depth)

    with io.open("/tmp/output", encoding="utf-8", errors="replace") as file:
        return json.dumps([file.read(most_output), errors])
