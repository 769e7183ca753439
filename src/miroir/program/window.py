"""The small window, which draws a `View` and hears every way of being told to quit."""

import signal
import sys
import threading
import time
import tkinter as tk
from pathlib import Path
from tkinter import font, ttk

from miroir.locales import catalogue
from miroir.program import system
from miroir.program.host import Host, Phase
from miroir.program.view import OPEN, QUIT, STAY, View, view_of
from miroir.site import STATIC

_EVERY_MS = 100
# A second launch should show no window, but a slow start must.
_HIDDEN_S = 1.5
_DOUBLE_CLICK_S = 0.5
# In points, which follow the screen's scale.
_WIDTH, _MARGIN, _GAP = "250p", "14p", "6p"


class NoDisplay(Exception):
    pass


class Window:
    def __init__(self, port: int, log: Path | None) -> None:
        system.draw_sharply()
        try:
            self._root = root = tk.Tk(className="Miroir")
        except tk.TclError as error:
            if "display" in str(error):
                raise NoDisplay(error) from None
            raise
        root.withdraw()
        self._host, self._log_file = Host(port), log
        self._words = catalogue(system.language())
        self._asking, self._asked_at = False, 0.0
        self._second_launch: threading.Thread | None = None
        self._view: View | None = None
        self._error: BaseException | None = None
        self._frame = ttk.Frame(root)
        self._launched_at = time.monotonic()
        root.report_callback_exception = self._fail

    def run(self) -> int:
        """Returns the exit status."""
        self._hear_quitting()
        self._host.start()
        try:
            self._root.after(0, self._follow)
            self._root.mainloop()
        finally:
            self._host.stop()
        if self._error:
            raise self._error
        return 1 if self._host.phase is Phase.FAILED else 0

    def _fail(self, *_: object) -> None:
        """With no window, nothing could stop the server. PyInstaller shows what is raised."""
        self._error = sys.exception()
        self._root.quit()

    def _hear_quitting(self) -> None:
        root = self._root
        root.protocol("WM_DELETE_WINDOW", self._quit)
        if sys.platform == "win32":
            # Windows is logging out, and ends the process once the window answers again.
            root.protocol("WM_SAVE_YOURSELF", self._host.stop)
        if sys.platform == "darwin":
            root.createcommand("::tk::mac::Quit", self._quit)
            # A second double click starts no second process here.
            root.createcommand("::tk::mac::ReopenApplication", self._reopen)
        system.on_display_lost(self._host.stop)
        for name in {"SIGINT", "SIGTERM", "SIGHUP"} & {*dir(signal)}:
            if signal.getsignal(signal.Signals[name]) != signal.SIG_IGN:
                signal.signal(signal.Signals[name], lambda *_: self._stop())

    def _decorate(self) -> None:
        root = self._root
        root.title("Miroir")
        root.resizable(width=False, height=False)
        # Tcl and Python may disagree about the accents in a path.
        self._icon = tk.PhotoImage(data=(STATIC / "assets" / "icon-192.png").read_bytes())
        self._small_icon = self._icon.subsample(3)
        # The Dock has the program's own, which is sharper.
        if sys.platform != "darwin":
            root.iconphoto(True, self._icon)
        if sys.platform == "linux":
            ttk.Style().theme_use("clam")
        self._title_font = font.nametofont("TkDefaultFont").copy()
        self._title_font.configure(size=14, weight="bold")
        root.bind_class("TButton", "<Return>", "%W invoke")
        root.bind("<Escape>", lambda _: self._stay())

    def _follow(self) -> None:
        """Python hears a signal only while it runs, so this also keeps SIGTERM prompt."""
        self._root.after(_EVERY_MS, self._follow)
        host = self._host
        if host.phase is Phase.ELSEWHERE and not host.no_browser:
            self._second_launch = self._second_launch or host.open_browser()
            if not (self._second_launch.is_alive() or host.no_browser):
                self._stop()
        if host.remote.stop and host.phase not in (Phase.STARTING, Phase.RUNNING):
            self._root.quit()
        elif self._is_wanted() and (view := view_of(host, asking=self._asking)) != self._view:
            if self._view is None:
                self._decorate()
            self._draw(view)
            if self._root.state() == "withdrawn":
                self._root.deiconify()

    def _is_wanted(self) -> bool:
        if self._host.phase is Phase.STARTING:
            return time.monotonic() > self._launched_at + _HIDDEN_S
        return self._host.phase is not Phase.ELSEWHERE or self._host.no_browser

    def _draw(self, view: View) -> None:
        self._view = view
        self._frame.destroy()
        self._frame = frame = ttk.Frame(self._root, padding=_MARGIN)
        frame.pack()
        frame.columnconfigure(1, minsize=_WIDTH)
        ttk.Label(frame, image=self._small_icon).grid(rowspan=2, sticky="n", padx=(0, _MARGIN))
        title = ttk.Label(frame, text=self._say(view.title), font=self._title_font)
        title.grid(row=0, column=1, sticky="w")
        body = ttk.Frame(frame)
        body.grid(row=1, column=1, sticky="nw")
        for sentence in filter(None, map(self._say, view.sentences)):
            # A path follows its sentence on a line of its own, which is never wrapped.
            words, _, path = sentence.partition("\n")
            paragraph = ttk.Frame(body)
            paragraph.pack(anchor="w", pady=_GAP)
            ttk.Label(paragraph, text=words, wraplength=_WIDTH).pack(anchor="w")
            if path:
                ttk.Label(paragraph, text=path).pack(anchor="w")
        if view.address:
            address = ttk.Entry(frame)
            address.insert(0, view.address)
            address.configure(state="readonly")
            address.grid(column=1, sticky="ew")
        row = ttk.Frame(frame)
        row.grid(column=1, sticky="e", pady=(_GAP, 0))
        actions = {OPEN: self._host.open_browser, STAY: self._stay, QUIT: self._press_quit}
        for key in view.buttons:
            button = ttk.Button(row, text=self._say(key), command=actions[key])
            button.pack(side="left", padx=(_GAP, 0))
            if key == view.buttons[0]:
                button.focus_set()

    def _say(self, key: str) -> str:
        if key == "program.log" and not self._log_file:
            return ""
        return self._words[key].format(port=self._host.port, db=self._host.db, log=self._log_file)

    def _reopen(self) -> None:
        if self._host.phase is Phase.RUNNING:
            self._root.deiconify()
            self._host.open_browser()

    def _stay(self) -> None:
        self._asking = False

    def _press_quit(self) -> None:
        if not self._asking:
            self._quit()
        # The answer's button comes where Quit was, so a double click must not press it.
        elif time.monotonic() > self._asked_at + _DOUBLE_CLICK_S:
            self._stop()

    def _quit(self) -> None:
        if self._host.phase is Phase.RUNNING and self._host.remote.others_playing:
            self._asking, self._asked_at = True, time.monotonic()
            self._root.deiconify()
        else:
            self._stop()

    def _stop(self) -> None:
        """The window stays until the database is closed."""
        self._host.remote.stop = True
