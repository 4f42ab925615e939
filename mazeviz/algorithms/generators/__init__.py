"""The generators, one to a file. Any `Algorithm` record in this package joins the catalogue."""

from mazeviz.algorithms.record import discover

GENERATORS = discover(__name__, __path__)
