"""Bytes in, values that know their line out; and edited text back to disk, whole or not at all."""
