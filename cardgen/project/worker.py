"""The program that `Workers` starts. It reads a Job from its input, and writes batches of cards to its output.

If the main process ends, the next write fails, and so ends this one.
"""

import gc
import pickle
import sys


def _serve() -> None:
    gc.disable()  # it frees next to nothing while it imports and reads
    from cardgen.deck.load import load_deck
    from cardgen.layout.renderer import CardRenderer
    from cardgen.pdf.packed import packed
    from cardgen.pdf.paint import painted
    from cardgen.project.workers import Job, PackedCard, printed_cards, stamps_of

    job: Job = pickle.load(sys.stdin.buffer)
    deck = load_deck(job.path, job.options)
    renderer, cards, stamps = CardRenderer(deck), printed_cards(deck), stamps_of(deck)
    gc.freeze()
    gc.set_threshold(200_000, 50, 100)
    gc.enable()
    # A buffer of its own, since under PYTHONUNBUFFERED a write may stop short.
    with open(sys.stdout.fileno(), "wb", closefd=False) as output:
        for start in range(0, len(cards), job.batch)[::-1][job.share]:
            done = {}
            drawn = [(card, renderer.front(card), renderer.back(card)) for card in cards[start : start + job.batch]]
            for _, front, _ in drawn:  # one stage at a time is quicker: see `FaceCache.all`
                painted(front.face)
            for card, front, back in drawn:
                sides = [front, back] if back else [front]
                if not any(side.faults or side.template_problems for side in sides):
                    files = front.reads.files | back.reads.files if back else front.reads.files
                    work = sum(side.work for side in sides)
                    done[card.id] = PackedCard([packed(side.face) for side in sides], files, work)
            pickle.dump((start, pickle.dumps((stamps, done))), output)
            output.flush()


if __name__ == "__main__":
    _serve()
