"""The `screentop` export: grids for Screentop.gg, and a table that says which cell is which card."""

from itertools import chain

from cardgen.deck.model import Card
from cardgen.export.atlases import atlas_files, plan_stacks
from cardgen.export.files import TABLE, Cell, Export, ExportJob, table


def export_screentop(job: ExportJob) -> Export:
    stacks = plan_stacks(job.pieces, cut_out=True, least=1)
    rows: list[tuple[Card, dict[str, Cell]]] = []
    for sheet in (sheet for stack in stacks for sheet in stack.sheets):
        for index, cards in enumerate(sheet.cells, 1):
            cells: dict[str, Cell] = {
                "front": sheet.fronts.name,
                "columns": sheet.fronts.columns,
                "rows": sheet.fronts.rows,
                "index": index,
                "back": sheet.backs.name,
                "back index": 1 if sheet.shares_back else index,
            }
            rows += [(card, cells) for card in cards]
    advice = f"Add each image as an asset, with the columns x rows in its name; {TABLE} gives each card's index."
    return Export(chain(atlas_files(stacks), [table(rows)]), job.pieces, [advice])
