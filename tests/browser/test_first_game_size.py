"""What a newcomer downloads from the site before a first game."""

import gzip
from urllib.parse import urlsplit

from tests.support.static import PATH


def test_a_first_game_on_the_site_is_5_4_mb_or_less(site_url, site_folder, new_device):
    device = new_device(locale="fr-FR", service_workers="block")
    paths = set()
    device.context.on("request", lambda request: paths.add(urlsplit(request.url).path))
    device.open(site_url).start()
    device.flip()
    device.number(5).wait_for()
    names = {path.removeprefix(PATH) or "index.html" for path in paths if path.startswith(PATH)}
    # As a host sends them, and as the benchmarks count them.
    sizes = {name: len(gzip.compress((site_folder / name).read_bytes(), 6)) for name in names}
    assert 4_000_000 < sum(sizes.values()) <= 5_400_000, sizes
