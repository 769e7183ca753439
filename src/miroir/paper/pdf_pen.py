"""The pen that writes a PDF."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from miroir.paper.order import Paper
from miroir.paper.pen import Box, Inks, Pen, font
from miroir.rules.geometry import Point

_FORM_REACH = 500


class PdfPen(Pen):
    def __init__(self, paper: Paper, language: str) -> None:
        super().__init__(paper, language)
        self._forms: set[str] = set()
        self._file = BytesIO()
        self._canvas = Canvas(
            self._file,
            (self.page.width * mm, self.page.height * mm),
            invariant=1,
            lang=language,
            # Otherwise the file names Helvetica without embedding it. The stub's type is wrong.
            initialFontName=font(False).fontName,  # type: ignore[arg-type]
        )
        self._canvas.setCreator("Miroir")
        self._canvas.setAuthor("Miroir")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.setViewerPreference("DisplayDocTitle", "true")

    def finish(self) -> bytes:
        self._canvas.setTitle(self.title)
        self._canvas.setSubject(self.subject)
        self._canvas.save()
        return self._file.getvalue()

    @contextmanager
    def new_page(self, bookmark: str | None) -> Iterator[None]:
        self.page_number += 1
        if bookmark:
            self._canvas.bookmarkPage(f"page {self.page_number}")
            self._canvas.addOutlineEntry(bookmark, f"page {self.page_number}")
        self._canvas.transform(mm, 0, 0, -mm, 0, self.page.height * mm)
        yield
        self._canvas.showPage()

    @contextmanager
    def at(self, point: Point, scale: float = 1, turn: float = 0) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.translate(*point)
        self._canvas.rotate(turn)
        self._canvas.scale(scale, scale)
        yield
        self._canvas.restoreState()

    def stamp(self, name: str, draw: Callable[[], None]) -> None:
        if name not in self._forms:
            self._forms.add(name)
            self._canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
            draw()
            self._canvas.endForm()
        self._canvas.doForm(name)

    def _line(self, start: Point, end: Point, inks: Inks, dash: float) -> None:
        self._take(inks)
        if dash:
            self._canvas.setDash(dash, dash)
        self._canvas.line(*start, *end)
        if dash:
            self._canvas.setDash()

    def _rect(self, box: Box, radius: float, inks: Inks) -> None:
        if radius:
            self._canvas.roundRect(*box, radius, *self._take(inks))
        else:
            self._canvas.rect(*box, *self._take(inks))

    def _circle(self, centre: Point, radius: float, inks: Inks) -> None:
        self._canvas.circle(*centre, radius, *self._take(inks))

    def _polygon(self, points: Sequence[Point], inks: Inks) -> None:
        path = self._canvas.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            path.lineTo(*point)
        path.close()
        self._canvas.drawPath(path, *self._take(inks))

    def _text(self, baseline: Point, text: str, size: float, ink: str, bold: bool) -> None:
        self._canvas.setFillColor(ink)
        writing = self._canvas.beginText()
        writing.setFont(font(bold).fontName, size)
        writing.setTextTransform(1, 0, 0, -1, *baseline)
        writing.textOut(text)
        self._canvas.drawText(writing)

    def _take(self, inks: Inks) -> tuple[bool, bool]:
        """Gives whether to stroke, and whether to fill."""
        if inks.fill:
            self._canvas.setFillColor(inks.fill)
        if inks.edge:
            self._canvas.setStrokeColor(inks.edge)
            self._canvas.setLineWidth(inks.weight)
        return bool(inks.edge), bool(inks.fill)
