from rainfall import mean


def test_mean() -> None:
    assert mean([78, 61, 65]) == 68
