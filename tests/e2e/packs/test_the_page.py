"""The players' page on packs, followed word for word."""

import pytest

from tests.e2e.packs.following import follow_the_page


@pytest.mark.verify
def test_from_pack_new_to_a_file_that_a_friend_drops_on_the_panel(app, tmp_path):
    follow_the_page(app, tmp_path)
