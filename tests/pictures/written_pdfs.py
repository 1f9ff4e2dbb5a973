"""Small PDFs, written in the format's own syntax."""

import io
import zlib

from pypdf import PdfWriter

WIDTH, HEIGHT = 180, 252  # points: a poker card
HELVETICA = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>"


def stream(entries, data):
    data = data.encode() if isinstance(data, str) else data
    return b"<<%b/Length %d>>\nstream\n%b\nendstream" % (entries.encode(), len(data), data)


def form(content, entries=""):
    return stream(f"/Subtype/Form/BBox[0 0 {WIDTH} {HEIGHT}]{entries}", content)


def picture(image, entries="/ColorSpace/DeviceRGB", data=None, bits=8):
    size = f"/Subtype/Image/Width {image.width}/Height {image.height}/BitsPerComponent {bits}"
    if data is None:
        return stream(f"{size}/Filter/FlateDecode{entries}", zlib.compress(image.tobytes()))
    return stream(size + entries, data)


def pdf(content, resources="", *objects, page="", catalog=""):
    """One page. `objects` are numbered from 5."""
    bodies = [
        f"<</Type/Catalog/Pages 2 0 R{catalog}>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {WIDTH} {HEIGHT}]/Contents 4 0 R"
        f"/Resources<<{resources}>>{page}>>",
        stream("", content),
        *objects,
    ]
    data = b"%PDF-1.6\n"
    table = b"0000000000 65535 f \n"
    for number, body in enumerate(bodies, 1):
        table += b"%010d 00000 n \n" % len(data)
        body = body.encode() if isinstance(body, str) else body
        data += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    count = len(bodies) + 1
    ending = b"xref\n0 %d\n%btrailer<</Root 1 0 R/Size %d>>\nstartxref\n%d\n%%%%EOF"
    return data + ending % (count, table, count, len(data))


def locked(data, password="", **options):
    writer = PdfWriter(clone_from=io.BytesIO(data))
    writer.encrypt(password, "owner", **options)
    writer.write(result := io.BytesIO())
    return result.getvalue()
