"""The command line: flags in, one call to the API, words out.

Importing it must import nothing heavy.
"""

from importlib import import_module

import click

from printpnp.cli.messages import refusals
from printpnp.cli.usage import unknown_command, usage_hints
from printpnp.version import __version__

_COMMANDS = (
    "init",
    "edit",
    "build",
    "reprint",
    "proof",
    "check",
    "list",
    "export",
    "calibrate",
    "blank",
    "pull",
    "icons",
    "schema",
)


class _Commands(click.Group):
    """The commands. Each is `command` in the module of its name, which is imported on demand."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}_command").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        word = args[0]
        if word not in _COMMANDS and not word.startswith("-") and not ctx.resilient_parsing:
            raise unknown_command(word, _COMMANDS, ctx)
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """List the commands. Unlike click's own, this wraps a long summary and does not cut it."""
        rows = []
        for name in _COMMANDS:
            command = self.get_command(ctx, name)
            if command:
                rows.append((name, command.get_short_help_str(limit=200)))
        with formatter.section("Commands"):
            formatter.write_dl(rows)

    def invoke(self, ctx: click.Context) -> object:
        with refusals(), usage_hints():
            return super().invoke(ctx)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="\b\nExample:\n  printpnp init my-game\n  printpnp build my-game",
)
@click.version_option(__version__, prog_name="printpnp", message="%(prog)s %(version)s")
def main() -> None:
    """Turn card lists into print-and-play sheets.

    GAME is a folder that holds game.yaml, a game file, a card list (YAML, CSV, xlsx, ...),
    or finished art (a folder of pictures, a PDF). printpnp COMMAND --help lists a command's flags.
    """
