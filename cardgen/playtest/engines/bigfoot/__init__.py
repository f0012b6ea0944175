"""It Was Bigfoot: rival cryptozoologists race to prove Sightings, with Evidence or with Hoaxes."""

from cardgen.playtest.engines.bigfoot.engine import Bigfoot

__all__ = ["Bigfoot"]
