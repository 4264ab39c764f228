def mean(totals: list[int]) -> float:
    return sum(totals) / len(totals)
