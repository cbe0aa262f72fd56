from tests.tables.kit import room

__all__ = ["room"]
