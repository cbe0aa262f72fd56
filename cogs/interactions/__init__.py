"""An interaction from its arrival to its answer, whichever cog it is for."""
