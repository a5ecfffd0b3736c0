"""Makes share codes for the tests. Hullbox itself only reads them."""

import json
from string import ascii_lowercase, ascii_uppercase, digits

LETTERS = ascii_uppercase + ascii_lowercase + digits + "+-"


def packed(data):
    """The share code of a ship."""
    return pack(json.dumps(data, ensure_ascii=False, separators=(",", ":")))


def pack(text):
    """As JavaScript packs it: one UTF-16 unit at a time."""
    raw = text.encode("utf-16-be", "surrogatepass")
    units = "".join(chr(int.from_bytes(raw[n : n + 2])) for n in range(0, len(raw), 2))
    phrases, fields, start, last = {}, [], 0, ""
    while start < len(units):
        width, end = (len(phrases) + 3).bit_length(), start + 1
        if (first := units[start]) not in phrases:
            is_wide = ord(first) > 255
            fields += [(int(is_wide), width), (ord(first), 16 if is_wide else 8)]
            phrases[first], width = len(phrases) + 3, 0
        if last:
            phrases[last + first] = len(phrases) + 3
        while end < len(units) and units[start : end + 1] in phrases:
            end += 1
        last, start = units[start:end], end
        if width:
            fields.append((phrases[last], width))
    fields.append((2, (len(phrases) + 3).bit_length()))
    bits = "".join(f"{value:0{width}b}"[::-1] for value, width in fields)
    bits += "0" * (6 - len(bits) % 6)
    return "".join(LETTERS[int(bits[n : n + 6], 2)] for n in range(0, len(bits), 6))
