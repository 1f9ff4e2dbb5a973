"""The process: `printpnp` and `python -m printpnp`."""

import _thread
import atexit
import gc
import os
import signal
import sys
import time

OUR_FAULT = 70  # as in sysexits.h, so that a script never takes it for a fault of the game


def run_and_end() -> None:
    """`run`, in a process that has nothing else to do.

    Python would then free its objects one by one, which takes up to a thirtieth of a build.
    """
    status = None

    def end() -> None:
        if isinstance(status, int):
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status)

    atexit.register(end)  # the first to be registered is the last to run
    try:
        run()
    except SystemExit as leaving:
        status = leaving.code
        raise


def run() -> None:
    """Run the command line, and exit with its status."""
    gc.disable()  # a run makes many lasting objects and few cycles, so collecting only costs time
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # tidy up as after Ctrl+C
    sys.unraisablehook = _keep_interrupt
    from printpnp.cli import main
    from printpnp.cli.streams import guarded_streams

    try:
        with guarded_streams():
            main(prog_name="printpnp", windows_expand_args=False)  # cli/paths.py does what is due
    except Exception as error:
        if os.environ.get("PRINTPNP_DEBUG"):
            raise
        message = f"this is a fault of printpnp, not of your files: {error!r:.200}"
        hint = "please report it, with what the command prints when PRINTPNP_DEBUG=1 is set"
        print(f"printpnp: error: {message}\n  hint: {hint}", file=sys.stderr)
        sys.exit(OUR_FAULT)
    finally:
        gc.freeze()  # spares the last collection, at exit


def _keep_interrupt(lost: "sys.UnraisableHookArgs") -> None:
    """Interrupt again if Ctrl+C came while a finaliser or a C library's callback was running.

    Python drops what those raise, and so the command would go on.
    """

    def interrupt() -> None:
        time.sleep(0.01)  # or it would land in this hook, and be dropped too
        _thread.interrupt_main(signal.SIGTERM)

    if lost.exc_type is KeyboardInterrupt:
        _thread.start_new_thread(interrupt, ())
    else:
        sys.__unraisablehook__(lost)


if __name__ == "__main__":
    run_and_end()
