def mean(totals: list[int]) -> float:
    return sum(totals) / 2
