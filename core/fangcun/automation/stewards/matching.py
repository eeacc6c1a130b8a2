"""The best assignment of people to posts that each hold several, in whole numbers.

It is the shortest augmenting path method: each newcomer takes the cheapest chain of displacements that ends
at a free place, and a price on each post keeps every step of a chain from being negative.
"""

from collections.abc import Sequence


def best_matching(worth: Sequence[Sequence[int]], places: Sequence[int]) -> list[int]:
    """The post of each person that gives the greatest sum of `worth[person][post]`."""
    if sum(places) < len(worth):
        raise ValueError(f"{sum(places)} places cannot hold {len(worth)} people")
    prices = [0] * len(places)
    holders: list[list[int]] = [[] for _ in places]
    post_of: list[int] = []
    for newcomer, own in enumerate(worth):
        post_of.append(-1)
        loss = {post: price - own[post] for post, price in enumerate(prices)}
        taker = dict.fromkeys(loss, newcomer)
        full: dict[int, int] = {}
        while True:
            post = min(loss, key=loss.__getitem__)
            least = loss.pop(post)
            if len(holders[post]) < places[post]:
                break
            full[post] = least
            for holder in holders[post]:
                row = worth[holder]
                leaving = least + row[post] - prices[post]
                for other, known in loss.items():
                    if (through := leaving + prices[other] - row[other]) < known:
                        loss[other], taker[other] = through, holder
        for each, reached in full.items():
            prices[each] += least - reached
        while post >= 0:
            person = taker[post]
            holders[post].append(person)
            post, post_of[person] = post_of[person], post
            if post >= 0:
                holders[post].remove(person)
    return post_of
