"""What runs inside resvg's worker. A build waits for that to start, so this imports nothing else of ours."""

from collections.abc import Mapping


def draw(svg: str, font_paths: list[str], generic: Mapping[str, str]) -> bytes:
    import resvg_py

    try:
        return resvg_py.svg_to_bytes(
            svg,
            # It tries `#name` as a file's name if it has dropped that element. Nothing can lie under a file.
            resources_dir=__file__,
            dpi=96,
            skip_system_fonts=True,
            font_files=font_paths,
            font_family=generic.get("sans-serif"),
            serif_family=generic.get("serif"),
            sans_serif_family=generic.get("sans-serif"),
            cursive_family=generic.get("cursive"),
            monospace_family=generic.get("monospace"),
        )
    except MemoryError:
        raise
    except BaseException as error:  # a panic in Rust is no Exception
        raise ValueError(str(error)) from None
