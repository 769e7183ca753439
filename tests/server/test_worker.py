import asyncio
import os
import subprocess
import sys
import time

import pytest

from miroir.rules.refusal import Refusal
from miroir.server.worker import Worker
from tests.support.games import begin, play_out
from tests.support.loop import TIMEOUT_S, run


@pytest.fixture
def worker():
    worker = Worker(TIMEOUT_S)
    yield worker
    run(worker.close())


@pytest.mark.skipif(sys.platform == "win32", reason="has no nice")
def test_jobs_share_one_other_process_of_lower_priority(worker):
    assert run(worker.run("a", os.getpid)) == run(worker.run("b", os.getpid)) != os.getpid()
    assert run(worker.run("a", os.nice, 0)) == min(os.nice(0) + 5, 19)


def test_a_crowd_of_jobs_does_not_hold_up_another_address_or_another_kind(worker):
    async def order_done():
        done = []

        async def ask(address, job, value):
            done.append(await worker.run(address, job, value))

        crowd = [ask("school", int, n) for n in range(5)]
        await asyncio.gather(*crowd, ask("home", int, 9), ask("school", str, "qr"))
        return done

    assert run(order_done()) == [0, 9, "qr", 1, 2, 3, 4]


def test_only_those_who_ask_the_same_at_once_share_a_result(worker):
    async def ask(*addresses):
        return await asyncio.gather(*(worker.share(each, os.urandom, 16) for each in addresses))

    first, second, other = run(ask("school", "school", "home"))
    assert first == second != other
    assert run(ask("school")) != [first]


def test_a_job_that_prints_or_crashes_does_not_spoil_the_next(worker):
    assert run(worker.run("a", os.write, 1, b"noise")) == 5
    with pytest.raises(Refusal, match="cannot do this"):
        run(worker.run("a", os._exit, 1))
    assert run(worker.run("a", abs, -3)) == 3


def test_a_job_that_overruns_is_ended_and_one_that_waits_too_long_is_refused(caplog):
    worker = Worker(0.3)

    async def three():
        jobs = (worker.run("a", time.sleep, 1000) for _ in range(3))
        return await asyncio.gather(*jobs, return_exceptions=True)

    # The second job's wait ends just as the first is killed, so it may go either way.
    overran, _, waited = run(three())
    run(worker.close())
    assert overran.reason == waited.reason == "server_full"
    assert "sleep failed or took too long" in caplog.text
    assert "busy" in str(waited)


def test_a_worker_ends_in_mid_job_when_its_server_is_killed():
    job = "import sys, time; print('begun', file=sys.stderr, flush=True); time.sleep(60)"
    program = (
        "import asyncio; from miroir.server.worker import Worker; "
        f"asyncio.run(Worker(60).run('', exec, {job!r}))"
    )
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE) as server:
        assert server.stderr.readline().strip() == b"begun"
        server.kill()
        # The worker has the same standard error, which so ends only when both have.
        assert server.communicate(timeout=TIMEOUT_S)[1] == b""


def test_the_serving_process_generates_no_deck(serve, monkeypatch):
    monkeypatch.setattr("miroir.decks.deal.generate", None)
    site = serve()
    assert site.get("api/cards?deck=easy").status == 200
    players = begin(site, site, deck="easy", rounds=1)
    play_out(players)
    players[0].send("rematch")
    rematch = players[0].until(lambda state: state["next"])["next"]
    assert len(site.connect(rematch).until()["players"]) == 2
