import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

import pytest

from miroir.decks.classic import CLASSIC
from miroir.paper.order import KitOrder, WorksheetOrder
from miroir.paper.pdf import make_pdf, make_preview
from miroir.server import worker
from miroir.server.config import Config, Rate
from tests.support.loop import TIMEOUT_S, eventually

CODE = CLASSIC[0].code


def refusal(site, kind="kit", **options):
    answer = site.request("POST", f"api/print/{kind}", **options)
    return answer.status, answer.json["code"], answer.json["message"]


@pytest.fixture
def stuck(monkeypatch):
    """The workers started so far. Each waits until its input is closed."""
    workers, start = [], worker._start
    monkeypatch.setattr(worker, "_COMMAND", (sys.executable, "-c", "import sys; sys.stdin.read()"))
    monkeypatch.setattr(worker, "_start", lambda: workers.append(start()) or workers[-1])
    return workers


@pytest.mark.tier("usual")
@pytest.mark.parametrize(
    ("kind", "order", "body"),
    [
        ("kit", KitOrder(), None),
        (
            "worksheet",
            WorksheetOrder((CODE,), "de", "letter", seed=4, kind="best", versions=2),
            {
                "deck": [CODE],
                "lang": "de",
                "paper": "letter",
                "seed": 4,
                "kind": "best",
                "versions": 2,
            },
        ),
    ],
)
def test_the_answer_is_the_pdf(site, kind, order, body):
    data = json.dumps(body).encode() if body else b""
    with urlopen(f"{site.url}api/print/{kind}", data, TIMEOUT_S) as answer:
        assert answer.headers["Content-Type"] == "application/pdf"
        assert answer.read() == make_pdf(order)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"versions": 41}, "versions"),
        ({"lang": "../en"}, "lang is one of"),
        ({"kind": "fold"}, "a kind is one of best"),
        ({"difficulty": 0}, "difficulty"),
        ({"level": "best"}, "unknown field `level`"),
        ({"papier": "a4"}, "papier"),
        ({"title": "Zoé"}, "takes a title"),
        ({"deck": [CODE], "title": "x" * 256}, "title"),
        ({"deck": []}, "1 to 500 cards, not 0"),
        ({"deck": [CODE] * 501}, "not 501"),
        ({"deck": [CODE, "RRR"]}, "card 2"),
        ({"deck": ["/".join(["....."] * 5)]}, "no card in this deck suits"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause(site, body, cause):
    status, code, message = refusal(site, "worksheet", json=body)
    assert (status, code) == (400, "bad_settings")
    assert cause in message
    assert refusal(site, "preview", json=body) == (status, code, message)


def test_a_preview_names_the_seed_that_prints_it(site):
    preview = site.request("POST", "api/print/preview", json={"kind": "axes"}).json
    assert preview == make_preview(WorksheetOrder(seed=preview["seed"], kind="axes"))


@pytest.mark.parametrize(
    ("code", "params"),
    [
        (CODE, {"cause": "too_few_cards", "most_versions": 8}),
        ("/".join(["....."] * 5), {"cause": "no_suitable_card"}),
    ],
)
def test_a_deck_that_falls_short_is_refused_with_details(site, code, params):
    order = {"deck": [code], "kind": "best", "versions": 9}
    assert site.request("POST", "api/print/worksheet", json=order).json["params"] == params


def test_another_site_may_not_print(site):
    assert refusal(site, headers={"Origin": "https://example.org"})[:2] == (403, "bad_origin")


def test_an_address_is_limited_unless_rates_are_lifted(serve, frozen):
    site = serve(print_rate=Rate(1e-9, 2))
    assert [refusal(site, data="{")[0] for _ in range(3)] == [400, 400, 429]
    assert Config().without_rates().print_rate is None


def test_a_full_queue_refuses_while_tables_are_served_and_a_crash_frees_it(serve, stuck, frozen):
    # Neither refusal spends anything, or the second round would be past the rate.
    site = serve(max_prints=1, print_rate=Rate(1, 2))
    with ThreadPoolExecutor() as pool:
        for round_ in (1, 2):
            first = pool.submit(refusal, site)
            eventually(lambda n=round_: len(stuck) == n)
            assert "too many PDFs" in refusal(site)[2]
            assert site.connect(site.create()).join("Zoé").seat == 0
            stuck[-1].kill()
            assert first.result() == (503, "server_full", "the server cannot do this just now")


@pytest.mark.tier("usual")
def test_ten_teachers_pdfs_queue(serve):
    site, order = serve(), json.dumps({"deck": [CODE], "kind": "best", "seed": 1}).encode()

    def fetch(_):
        with urlopen(f"{site.url}api/print/worksheet", order, TIMEOUT_S) as answer:
            return answer.read()

    with ThreadPoolExecutor(10) as pool:
        [pdf] = set(pool.map(fetch, range(10)))
    assert pdf.startswith(b"%PDF")


def test_the_server_loads_no_pdf_library():
    program = "import sys, miroir.server.run; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
