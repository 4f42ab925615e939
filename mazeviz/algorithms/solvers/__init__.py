"""The solvers, one to a file. Any `Algorithm` record in this package joins the catalogue."""

from mazeviz.algorithms.record import discover

SOLVERS = discover(__name__, __path__)
