"""Programs read, write and replay the records of games through these names."""

from diedie.tower.formats.record import Record, record_from_json, record_to_json, replay

__all__ = ["Record", "record_from_json", "record_to_json", "replay"]
