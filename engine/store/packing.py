"""Packing and unpacking the body of a record."""

import zlib

MAX_BODY_BYTES = 64 * 2**20


def pack(text: bytes) -> bytes:
    # Setting up zlib's usual tables takes longer than packing a sentence with small ones.
    stream = zlib.compressobj(level=1, wbits=12, memLevel=5)
    return stream.compress(text) + stream.flush()


def unpack(body: bytes) -> bytes:
    """Raises zlib.error, ValueError or TypeError for one that is damaged or too large."""
    stream = zlib.decompressobj()
    text = stream.decompress(body, MAX_BODY_BYTES)
    # Only at its end does zlib compare the checksum.
    if not stream.eof:
        raise ValueError("cut short")
    return text
