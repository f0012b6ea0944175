"""`cardgen shortcut`"""

import click


@click.command("shortcut")
@click.option("--remove", is_flag=True, help="Take the launcher away again. Games and settings stay.")
def command(remove: bool) -> None:
    """Add a launcher for the editor to the Start menu, Applications or the desktop's menu, and print its path."""
    from cardgen.cli.launchers import add_launcher, launcher_path, remove_launcher

    if not remove:
        click.echo(add_launcher())
    elif remove_launcher():
        click.echo(f"Removed {launcher_path()}")
    else:
        click.echo(f"There is no launcher at {launcher_path()}")
