"""The simulated Discord of the demo and the tests. Only this package knows simcord's insides.

simcord is young and those change fast, hence its exact pin.
"""
