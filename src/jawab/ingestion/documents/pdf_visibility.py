"""Determining which characters of a PDF page are visible, by rendering the page."""

import ctypes
from collections.abc import Iterator
from typing import Any

import numpy as np
import pypdfium2
from pypdfium2 import raw

RENDER_SCALE = 2.0
MAX_RENDER_PIXELS = 12_000_000
MIN_CONTRAST = 20
"""In levels of one color channel, from 0 to 255."""
MAX_STRIKE_THICKNESS_POINTS = 6.0
MAX_FORM_DEPTH = 15

type Box = tuple[float, float, float, float]
"""Left, bottom, right and top, in page coordinates."""


class PageVisibility:
    """A character is visible if its box has contrast.

    That test fails where another object may be drawn in the same box, such as a new price over an old one.
    Such occludable text is visible only if removing it changes the rendering.
    """

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        width, height = page.get_size()
        self._scale = min(RENDER_SCALE, (MAX_RENDER_PIXELS / max(1.0, width * height)) ** 0.5)
        bitmap = page.render(scale=self._scale)
        self._pixels = bitmap.to_numpy()[..., :3].copy()
        self._transform = _compute_transform(page, bitmap)
        objects = list(_iterate_objects(page))
        annotations = list(_iterate_annotations(page))
        occludable = list(_find_occludable_text(objects, [box for _, box in annotations]))
        self._occludable_ids = set(map(_get_address, occludable))
        self._pixels_without_occludable = self._pixels
        if occludable:
            for text_object in occludable:
                raw.FPDFPageObj_SetIsActive(text_object, False)
            self._pixels_without_occludable = page.render(scale=self._scale).to_numpy()[..., :3].copy()
            for text_object in occludable:
                raw.FPDFPageObj_SetIsActive(text_object, True)
        rules = [box for kind, _, box in objects if kind == raw.FPDF_PAGEOBJ_PATH and _is_horizontal_rule(box)]
        self._rules = np.array(rules).reshape(-1, 4)
        deletion_subtypes = (raw.FPDF_ANNOT_STRIKEOUT, raw.FPDF_ANNOT_REDACT)
        self._deleted_boxes = [box for subtype, box in annotations if subtype in deletion_subtypes]

    def is_visible(self, box: Box, text_object: Any, character: str) -> bool:
        """`box` is the tight box of `character`."""
        if any(contains_center(area, box) for area in self._deleted_boxes):
            return False
        window = self._get_window(box)
        pixels = self._pixels[window]
        if not pixels.size:
            return False
        if _get_address(text_object) in self._occludable_ids:
            return int(np.abs(pixels.astype(np.int16) - self._pixels_without_occludable[window]).max()) >= MIN_CONTRAST
        if int((pixels.max(axis=(0, 1)) - pixels.min(axis=(0, 1))).max()) >= MIN_CONTRAST:
            return True
        # The system may lack the glyph of a font that is not embedded.
        is_substituted = character > "\u017f" and raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(text_object)) == 0
        return is_substituted and abs(_get_brightness(text_object) - float(pixels.mean())) >= MIN_CONTRAST

    def is_struck(self, center: float, baseline: float, size: float) -> bool:
        """Return whether a rule crosses the lowercase height of a horizontal character at x = `center`."""
        if not len(self._rules):
            return False
        left, bottom, right, top = self._rules.T
        height = (bottom + top) / 2 - baseline
        crosses = (left <= center) & (center <= right) & (height > 0.17 * size) & (height < 0.45 * size)
        return bool((crosses & (top - bottom < 0.4 * size)).any())

    def _get_window(self, box: Box) -> tuple[slice, slice]:
        """Return the pixel rows and columns of `box`, with a margin of one pixel above and below."""
        a, b, c, d, e, f = self._transform
        left, right = sorted(a * x + c * y + e for x, y in (box[:2], box[2:]))
        top, bottom = sorted(b * x + d * y + f for x, y in (box[:2], box[2:]))
        return slice(max(0, int(top) - 1), max(0, int(bottom) + 2)), slice(max(0, int(left)), max(0, int(right) + 1))


def contains_center(area: Box, box: Box) -> bool:
    return area[0] <= (box[0] + box[2]) / 2 <= area[2] and area[1] <= (box[1] + box[3]) / 2 <= area[3]


def _compute_transform(page: pypdfium2.PdfPage, bitmap: pypdfium2.PdfBitmap) -> tuple[float, ...]:
    """Return the affine matrix from page coordinates to pixels, which accounts for rotation and the crop box."""
    converter = bitmap.get_posconv(page)
    origin, along_x, along_y = (np.array(converter.to_page(*point)) for point in ((0, 0), (1000, 0), (0, 1000)))
    linear = np.linalg.inv(np.array([along_x - origin, along_y - origin]) / 1000)
    return (*linear.ravel().tolist(), *(-origin @ linear).tolist())


def _iterate_objects(page: pypdfium2.PdfPage) -> Iterator[tuple[int, Any, Box]]:
    """Yield the type, the handle and the box of each page object, in painting order."""
    matrices = {-1: pypdfium2.PdfMatrix()}
    for page_object in page.get_objects(max_depth=MAX_FORM_DEPTH):
        matrix = matrices[page_object.level - 1]
        if page_object.type == raw.FPDF_PAGEOBJ_FORM:
            matrices[page_object.level] = page_object.get_matrix().multiply(matrix)
        else:
            yield page_object.type, page_object.raw, matrix.on_rect(*page_object.get_bounds())


def _iterate_annotations(page: pypdfium2.PdfPage) -> Iterator[tuple[int, Box]]:
    """Yield the subtype and each marked area of the annotations that are drawn over the page."""
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation, rectangle, quad = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF(), raw.FS_QUADPOINTSF()
        subtype, boxes = raw.FPDFAnnot_GetSubtype(annotation), []
        for quad_index in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
            if raw.FPDFAnnot_GetAttachmentPoints(annotation, quad_index, quad):
                xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
                boxes.append((min(xs), min(ys), max(xs), max(ys)))
        if not boxes and raw.FPDFAnnot_GetRect(annotation, rectangle):
            boxes.append(convert_rectangle(rectangle))
        raw.FPDFPage_CloseAnnot(annotation)
        if subtype not in (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP):
            yield from ((subtype, box) for box in boxes)


def convert_rectangle(rectangle: Any) -> Box:
    (left, right), (bottom, top) = sorted((rectangle.left, rectangle.right)), sorted((rectangle.bottom, rectangle.top))
    return left, bottom, right, top


def _find_occludable_text(objects: list[tuple[int, Any, Box]], annotation_boxes: list[Box]) -> Iterator[Any]:
    """Yield the text objects that are near-white, in an optional layer, or under a later shape, image or annotation."""
    shapes = [
        (index, *box)
        for index, (kind, _, box) in enumerate(objects)
        if kind != raw.FPDF_PAGEOBJ_TEXT and not _is_horizontal_rule(box)
    ]
    paint_indexes, lefts, bottoms, rights, tops = (
        np.array(shapes + [(len(objects), *box) for box in annotation_boxes]).reshape(-1, 5).T
    )
    images = [box for kind, _, box in objects if kind == raw.FPDF_PAGEOBJ_IMAGE]
    for index, (kind, handle, box) in enumerate(objects):
        if kind != raw.FPDF_PAGEOBJ_TEXT:
            continue
        if raw.FPDFTextObj_GetTextRenderMode(handle) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            if not any(contains_center(image, box) for image in images):  # over an image, it is a scan's OCR layer
                yield handle
            continue
        left, bottom, right, top = box
        is_overlapped = (
            (paint_indexes > index) & (lefts < right) & (rights > left) & (bottoms < top) & (tops > bottom)
        ).any()
        if is_overlapped or _get_brightness(handle) > 255 - MIN_CONTRAST or _is_in_optional_layer(handle):
            yield handle


def _is_horizontal_rule(box: Box) -> bool:
    return box[3] - box[1] <= min(MAX_STRIKE_THICKNESS_POINTS, box[2] - box[0])


def _get_brightness(page_object: Any) -> float:
    """Return the mean channel of the fill color, as it appears on white."""
    red, green, blue, alpha = channels = [ctypes.c_uint() for _ in range(4)]
    if not raw.FPDFPageObj_GetFillColor(page_object, *channels):
        return 0.0
    return 255 - (255 - (red.value + green.value + blue.value) / 3) * alpha.value / 255


def _is_in_optional_layer(page_object: Any) -> bool:
    name, length = (ctypes.c_ushort * 8)(), ctypes.c_ulong()
    return any(
        raw.FPDFPageObjMark_GetName(raw.FPDFPageObj_GetMark(page_object, index), name, ctypes.sizeof(name), length)
        and bytes(name)[: length.value] == "OC\0".encode("utf-16-le")
        for index in range(raw.FPDFPageObj_CountMarks(page_object))
    )


def _get_address(handle: Any) -> int | None:
    return ctypes.cast(handle, ctypes.c_void_p).value
